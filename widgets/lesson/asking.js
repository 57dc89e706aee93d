// Predictions and self-checks. The kernel knows the answers; this only collects what the student says.
import { html, nothing } from "lit-html";
import { icon } from "../core/icons.js";
import { votes } from "../core/votes.js";
import { _ } from "../core/words.js";
import { calculatorAtHand } from "./calculator.js";
import { draftsOf } from "./drafts.js";
import { numberButtons, outcomeButtons } from "./marking.js";
import { inline, prose } from "./prose.js";
import { sketch } from "./sketch.js";

/**
 * @typedef {string | number} Said the typed text, or the index of an option
 * @typedef {{ prompt: string, label: string, input: string, options: string[] }} Asked
 * @typedef {Asked & { waiting: string, answer: Said | number[] | null, marks: number[], tries: number, done: boolean,
 *   right: boolean | null, may_show: boolean, hint: string, solution: string, why: string,
 *   sketch: import("./sketch.js").Sketch | null, calculator: boolean, compares?: boolean, first?: string }} QuestionView
 * @typedef {{ prompt: string, said: string, solution: string, right: boolean | null, why: string }} Compared
 * @typedef {{ waiting: string, questions: Asked[], locked: Said[] | null, late: boolean, asks_reason: boolean,
 *   reason: string, code: string, votes: import("../core/votes.js").Votes[] }} PredictionView
 */

const TYPING_MS = 250;

/**
 * The options of a choice, or a box to type in.
 * @param {Asked} asked
 * @param {unknown} value
 * @param {boolean} fixed
 * @param {(value: Said) => void} change
 * @param {(box: HTMLElement) => void} enter
 */
export function entry(asked, value, fixed, change, enter) {
  const { label } = asked;
  const typed = (/** @type {EventOn<{ value: string }>} */ event) => change(event.target.value);
  if (asked.input === "choice") {
    const options = asked.options.map(
      (option, index) => html`<button type="button" class="rh-option" aria-pressed=${value === index}
        aria-disabled=${fixed} @click=${() => fixed || change(index)}>${inline(option)}</button>`,
    );
    return html`<div class="rh-row" role="group" aria-label=${label}>${options}</div>`;
  }
  if (asked.input === "written")
    return html`<textarea class="rh-written" aria-label=${label} maxlength="2000" .value=${value ?? ""}
      ?readonly=${fixed} @input=${typed}></textarea>`;
  // JupyterLab keeps Enter from submitting a form.
  const pressed = (/** @type {EventOn<HTMLInputElement, KeyboardEvent>} */ event) => {
    if (event.key !== "Enter" || event.isComposing) return;
    event.preventDefault();
    if (!event.repeat) enter(event.target);
  };
  const example = asked.input === "chance" ? _("fraction, decimal or %") : _("a number");
  return html`<input class="rh-answer" aria-label=${label} placeholder=${example} maxlength="60" autocomplete="off"
    autocapitalize="off" spellcheck="false" .value=${value ?? ""} ?readonly=${fixed}
    @input=${typed} @keydown=${pressed}>`;
}

/** @param {() => void} act */
export const submitting = (act) => (/** @type {Event} */ event) => {
  event.preventDefault();
  act();
};

/** @type {import("../core/frame.js").Kind<PredictionView>} */
export function prediction(frame) {
  /** @type {import("./drafts.js").Drafts<Said[]>} */
  const unsent = draftsOf(frame);
  const drafts = unsent.read() ?? [];
  /** @type {{ text: string, ok: boolean, words: string }[]} */
  const readings = [];
  let refusal = "";
  /** @param {number} part */
  async function read(part) {
    const text = String(drafts[part]);
    await new Promise((go) => setTimeout(go, TYPING_MS));
    if (text !== drafts[part] || !text.trim()) return;
    /** @type {import("../core/frame.js").Answer<string>} */
    const { ok, reply, error = "" } = await frame.send("read", { part, text }, { quiet: true });
    readings[part] = { text, ok, words: ok ? _("Read as {value}", { value: reply }) : error };
    frame.redraw();
  }
  /** Moves the focus to the next box or to the button, so that Enter alone locks nothing. @param {HTMLElement} box */
  function onward(box) {
    const all = /** @type {HTMLElement[]} */ ([
      ...frame.body.querySelectorAll(".rh-task :is(input, textarea, button)"),
    ]);
    all[all.indexOf(box) + 1]?.focus();
  }
  async function lock() {
    const answers = frame.view.questions.map((_asked, index) => drafts[index] ?? null);
    const reason = drafts[answers.length] ?? "";
    refusal = (await frame.send("lock", { answers, reason }, { quiet: true })).error ?? "";
    frame.redraw();
  }
  return (view) => {
    const fixed = !!view.locked || !!view.waiting;
    const parts = view.questions.map((asked, index) => {
      const typedIn = ["amount", "chance"].includes(asked.input);
      const reading = !fixed && readings[index]?.text === drafts[index] ? readings[index] : undefined;
      const understood = html`<span role="status" class=${reading?.ok ? "rh-faint" : "rh-refusal"}>${reading?.words}</span>`;
      const change = (/** @type {Said} */ value) => {
        drafts[index] = value;
        unsent.write(drafts);
        refusal = "";
        if (typedIn) read(index);
        frame.redraw();
      };
      return html`<div class="rh-stack">${prose(asked.prompt)}
        <div class="rh-row">${entry(asked, (view.locked ?? drafts)[index], fixed, change, onward)}${typedIn ? understood : nothing}</div>
        ${view.votes[index] ? votes(view.votes[index]) : nothing}</div>`;
    });
    const reasoned = (/** @type {EventOn<HTMLTextAreaElement>} */ event) => {
      drafts[parts.length] = event.target.value;
      unsent.write(drafts);
    };
    const reason = html`<label class="rh-stack">${_("Why do you think so? One sentence is enough.")}
      <textarea class="rh-written rh-reason" maxlength="2000" ?readonly=${fixed} @input=${reasoned}
        .value=${view.locked ? view.reason : (drafts[parts.length] ?? "")}></textarea></label>`;
    const locked = view.late
      ? _("The class has seen the votes already, so yours is not counted.")
      : _("It comes back beside the result.");
    const status = view.locked ? locked : refusal || _("A guess is fine. Once locked, it stays.");
    return html`${parts}${view.reason || (view.asks_reason && !view.locked) ? reason : nothing}
      <div class="rh-row">
        <button class=${view.locked ? "rh-with-icon" : "rh-with-icon rh-primary"} aria-disabled=${fixed}
          @click=${() => fixed || lock()}>${icon("lock")}${view.locked ? _("Locked") : _("Lock my prediction")}</button>
        <span role="status" class=${refusal && !view.locked ? "rh-refusal" : "rh-faint"}>${status}</span>
      </div>
      ${view.code ? html`<p class="rh-faint">${_("Code for your teacher:")} <code class="rh-vote">${view.code}</code></p>` : nothing}`;
  };
}

/** @param {string} label @param {string} text */
const ownWords = (label, text) => html`<p class="rh-own-words"><small>${label}</small>${text}</p>`;

/** @type {import("../core/frame.js").Kind<{ rows: Compared[], reason?: string }>} */
export const comparison = () => (view) => [
  view.rows.map(
    (row) => html`<div class="rh-stack">
      ${prose(row.prompt)}
      <div class="rh-versus">
        <p ?data-right=${row.right}><small>${_("You predicted")}</small>${inline(row.said)}${row.right ? " ✓" : ""}</p>
        ${row.solution ? html`<p data-right><small>${_("The result")}</small>${inline(row.solution)}</p>` : nothing}
      </div>
      ${prose(row.why)}
    </div>`,
  ),
  view.reason ? ownWords(_("Your reason was this. Does it still hold?"), view.reason) : nothing,
];

/** A written answer beside the model answer, which stays while the student improves their own. @param {QuestionView} view */
const modelAnswer = (view) => html`<div class="rh-verdict" data-verdict="shown">
  <p><strong>${_("A model answer")}</strong></p>${prose(view.why)}
  <p class="rh-faint">${_("Does yours give the same reason? Other words are fine, and you can still improve it.")}</p>
  ${view.first && view.first !== view.answer ? ownWords(_("Your first words, which stay for your teacher"), view.first) : nothing}</div>`;

/** @param {QuestionView} view */
export function verdict(view) {
  if (view.done && view.input === "written")
    return html`<p class="rh-faint">${_("Your answer is kept.")}</p>`;
  if (view.done) {
    const solution = view.input === "outcomes" ? _("{n} of 36", { n: view.marks.length }) : view.solution;
    return html`<div class="rh-verdict" data-verdict=${view.right ? "right" : "shown"}>
      <p><strong>${view.right ? `✓ ${_("Right!")}` : _("Solution:")}</strong> ${inline(solution)}</p>${prose(view.why)}</div>`;
  }
  if (!view.tries) return nothing;
  const again = view.tries > 1 ? _("Not yet (try {n}).", { n: view.tries }) : _("Not yet.");
  return html`<div class="rh-verdict" data-verdict="wrong"><p><strong>${again}</strong> ${inline(view.hint)}</p></div>`;
}

/**
 * Returns the function that draws a self-check.
 * @param {import("./calculator.js").Line} frame
 * @param {import("./drafts.js").Drafts<Said>} unsent
 */
export function question(frame, unsent) {
  let draft = unsent.read();
  let refusal = "";
  /** @type {unknown} */
  let stored;
  const calculator = calculatorAtHand(frame);
  /** @param {string} intent @param {Record<string, unknown>} [values] */
  async function send(intent, values) {
    const sent = draft;
    refusal = (await frame.send(intent, values, { quiet: true })).error ?? "";
    if (!refusal && sent === draft) unsent.write(null);
    frame.redraw();
  }
  const change = (/** @type {Said} */ value) => {
    [draft, refusal] = [value, ""];
    unsent.write(draft);
    frame.redraw();
  };
  return (/** @type {QuestionView} */ view) => {
    if (view.waiting) return prose(view.prompt);
    // An answer from another device or a file shows, unless something else is being typed here.
    if (view.answer !== stored && draft === stored) draft = undefined;
    stored = view.answer;
    const written = view.input === "written";
    const fixed = view.done && !written;
    // Once the solution is shown, the wrong option is no longer marked.
    const kept = view.input === "choice" && !view.right ? undefined : view.answer;
    const answer = fixed ? kept : (draft ?? view.answer);
    const buttons = { outcomes: outcomeButtons, numbers: numberButtons }[view.input];
    // A hint is about the answer that was checked, and goes when that is changed.
    const checked = fixed || String(buttons ? view.marks : answer) === String(view.answer);
    const check = () =>
      fixed ||
      (written && checked && view.done && !view.compares) ||
      send("check", { answer: view.input === "choice" ? answer : (answer ?? "") });
    const keep = () => written && !checked && String(draft ?? "").trim() && send("keep", { answer }); // on leaving the box
    const sending = view.compares ? _("Send and compare") : _("Keep my answer");
    const show = html`<button type="button" aria-disabled=${view.done} @click=${() => view.done || send("show")}>
      ${_("Show the solution")}</button>`;
    const answering = html`<div class="rh-stack">
      <form class="rh-row" @submit=${submitting(check)} @change=${keep}>
        ${buttons ? html`<span class="rh-tally">${_("Marked: {n}", { n: view.marks.length })}</span>` : entry(view, answer, fixed, change, check)}
        <button class="rh-primary" data-once aria-disabled=${fixed}>${written ? sending : _("Check")}</button>
        ${view.may_show && view.right === false ? show : nothing}
      </form>
      <div role="status">${refusal ? html`<p class="rh-refusal">${refusal}</p>` : checked ? verdict(view) : nothing}</div>
      <div aria-live="polite" ?hidden=${!written}>${written && view.why ? modelAnswer(view) : nothing}</div>
    </div>`;
    const aid = view.calculator ? calculator() : nothing;
    if (view.sketch)
      return html`<div class="rh-sketched">${prose(view.prompt)}${sketch(view.sketch)}${answering}</div>${aid}`;
    if (!buttons) return html`${prose(view.prompt)}${answering}${aid}`;
    return html`${prose(view.prompt)}<div class="rh-sides">
      ${buttons(view.marks, view.done, (mark, on) => send("mark", { mark, on }))}${answering}</div>`;
  };
}
