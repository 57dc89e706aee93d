// Predictions and self-checks. The kernel knows the answers; this only collects what the student says.
import { html, nothing } from "lit-html";
import { icon } from "../core/icons.js";
import { _ } from "../core/words.js";
import { numberButtons, outcomeButtons } from "./marking.js";
import { inline, prose } from "./prose.js";

/**
 * @typedef {{ prompt: string, input: string, options: string[] }} Asked
 * @typedef {Asked & { waiting: string, answer: any, marks: number[], tries: number, done: boolean,
 *   right: boolean, hint: string, solution: string, why: string }} QuestionView
 * @typedef {{ prompt: string, said: string, solution: string, right: boolean, why: string }} Compared
 */

/**
 * The options of a choice, or a box to type in.
 * @param {Asked} asked
 * @param {any} value
 * @param {boolean} fixed
 * @param {(value: any) => void} change
 */
function entry(asked, value, fixed, change) {
  const label = asked.prompt.replaceAll("**", "");
  if (asked.input === "choice") {
    const options = asked.options.map(
      (option, index) => html`<button type="button" class="rh-option" aria-pressed=${value === index}
        aria-disabled=${fixed} @click=${() => fixed || change(index)}>${option}</button>`,
    );
    return html`<div class="rh-row" role="group" aria-label=${label}>${options}</div>`;
  }
  const example = asked.input === "chance" ? _("fraction, decimal or %") : _("a number");
  return html`<input class="rh-answer" aria-label=${label} placeholder=${example} maxlength="60" autocomplete="off"
    autocapitalize="off" spellcheck="false" .value=${value ?? ""} ?readonly=${fixed}
    @input=${(/** @type {any} */ event) => change(event.target.value)}>`;
}

/** @param {() => void} act */
export const submitting = (act) => (/** @type {Event} */ event) => {
  event.preventDefault();
  act();
};

/** @type {import("./index.js").Kind} */
export function prediction(frame) {
  /** @type {any[]} */
  const drafts = [];
  let refusal = "";
  async function lock() {
    const answers = frame.view.questions.map(
      (/** @type {Asked} */ _asked, /** @type {number} */ index) => drafts[index] ?? null,
    );
    refusal = (await frame.send("lock", { answers }, { quiet: true })).error ?? "";
    frame.redraw();
  }
  return (
    /** @type {{ waiting: string, questions: Asked[], locked: any[] | null, code: string }} */ view,
  ) => {
    const fixed = !!view.locked || !!view.waiting;
    const parts = view.questions.map((asked, index) => {
      const change = (/** @type {any} */ value) => {
        drafts[index] = value;
        frame.redraw();
      };
      return html`<div class="rh-stack">${prose(asked.prompt)}
        ${entry(asked, (view.locked ?? drafts)[index], fixed, change)}</div>`;
    });
    const status = view.locked
      ? _("It comes back beside the result.")
      : refusal || _("A guess is fine. Once locked, it stays.");
    // Not a form: Enter in a box must not lock for good.
    return html`${parts}
      <div class="rh-row">
        <button class=${view.locked ? "rh-with-icon" : "rh-with-icon rh-primary"} aria-disabled=${fixed}
          @click=${() => fixed || lock()}>${icon("lock")}${view.locked ? _("Locked") : _("Lock my prediction")}</button>
        <span role="status" class=${refusal && !view.locked ? "rh-refusal" : "rh-faint"}>${status}</span>
      </div>
      ${view.code ? html`<p class="rh-faint">${_("Code for your teacher:")} <code class="rh-vote">${view.code}</code></p>` : nothing}`;
  };
}

/** @type {import("./index.js").Kind} */
export const comparison = () => (/** @type {{ rows: Compared[] }} */ view) =>
  view.rows.map(
    (row) => html`<div class="rh-stack">
      ${prose(row.prompt)}
      <div class="rh-versus">
        <p ?data-right=${row.right}><small>${_("You predicted")}</small>${row.said}${row.right ? " ✓" : ""}</p>
        <p data-right><small>${_("The result")}</small>${row.solution}</p>
      </div>
      ${prose(row.why)}
    </div>`,
  );

/** @param {QuestionView} view */
function verdict(view) {
  if (view.done) {
    const solution = view.input === "outcomes" ? _("{n} of 36", { n: view.marks.length }) : view.solution;
    return html`<div class="rh-verdict" data-verdict=${view.right ? "right" : "shown"}>
      <p><strong>${view.right ? `✓ ${_("Right!")}` : _("Solution:")}</strong> ${solution}</p>${prose(view.why)}</div>`;
  }
  if (!view.tries) return nothing;
  const again = view.tries > 1 ? _("Not yet (try {n}).", { n: view.tries }) : _("Not yet.");
  return html`<div class="rh-verdict" data-verdict="wrong"><p><strong>${again}</strong> ${inline(view.hint)}</p></div>`;
}

/** @type {import("./index.js").Kind} */
export function question(frame) {
  /** @type {any} */
  let draft;
  let refusal = "";
  /** @param {string} intent @param {Record<string, unknown>} [values] */
  async function send(intent, values) {
    refusal = (await frame.send(intent, values, { quiet: true })).error ?? "";
    frame.redraw();
  }
  const change = (/** @type {any} */ value) => {
    draft = value;
    frame.redraw();
  };
  return (/** @type {QuestionView} */ view) => {
    if (view.waiting) return prose(view.prompt);
    const answer = view.done ? view.answer : (draft ?? view.answer);
    const buttons = { outcomes: outcomeButtons, numbers: numberButtons }[view.input];
    const show = html`<button type="button" aria-disabled=${view.done} @click=${() => view.done || send("show")}>
      ${_("Show the solution")}</button>`;
    const answering = html`<div class="rh-stack">
      <form class="rh-row" @submit=${submitting(() => send("check", { answer: view.input === "choice" ? answer : (answer ?? "") }))}>
        ${buttons ? html`<span class="rh-tally">${_("Marked: {n}", { n: view.marks.length })}</span>` : entry(view, answer, view.done, change)}
        <button class="rh-primary" aria-disabled=${view.done}>${_("Check")}</button>
        ${view.tries && !view.right ? show : nothing}
      </form>
      <div role="status">${refusal ? html`<p class="rh-refusal">${refusal}</p>` : verdict(view)}</div>
    </div>`;
    if (!buttons) return html`${prose(view.prompt)}${answering}`;
    return html`${prose(view.prompt)}<div class="rh-sides">
      ${buttons(view.marks, view.done, (mark, on) => send("mark", { mark, on }))}${answering}</div>`;
  };
}
