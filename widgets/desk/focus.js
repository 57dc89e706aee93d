// One question for the whole class: its votes, its mistakes, or its written answers.
import { html, nothing } from "lit-html";
import { unsafeHTML } from "lit-html/directives/unsafe-html.js";
import { sender } from "../core/buttons.js";
import { icon } from "../core/icons.js";
import { votes } from "../core/votes.js";
import { _ } from "../core/words.js";

/** @typedef {import("./view.js").Part} Part */

/** @param {import("./view.js").Frame} frame @param {boolean} steers */
export function focus(frame, steers) {
  const { focus: about, large, live, shown, students } = frame.view;
  if (!about) return nothing;
  const [button, { key, stage, vote }] = [sender(frame), about];
  /** @param {string} label @param {number} to */
  const reveal = (label, to) =>
    button(label, "reveal", { key, stage: stage < to ? to : to - 1 }, { pressed: stage >= to });
  const project = button(
    html`${icon("screen")}${_("On the projector")}`,
    "project",
    { what: "task" },
    { pressed: shown.key === key },
  );
  const solves = about.parts.some((part) => !part.written?.length);
  const tools = html`<div class="rh-row">
    ${vote ? reveal(_("Reveal the votes"), 1) : nothing}${solves ? reveal(_("Reveal the result"), 2) : nothing}
    ${live ? project : nothing}</div>`;
  const part = (/** @type {Part} */ each) => html`<div class="rh-stack">
    <div class="rh-desk-prompt">${unsafeHTML(each.prompt)}</div>
    ${vote ? ballot(each) : [marks(each), written(frame, each)]}</div>`;
  const all = { n: about.begun, all: students.length };
  const count = about.parts.length
    ? _("{n} of {all} have answered.", all)
    : _("{n} of {all} have begun.", all);
  return html`<div class="rh-row rh-desk-bar"><h2>${about.title} <small>${count}</small></h2>${large ? nothing : html`<button aria-label=${_("Close")} @click=${() => frame.send("focus", { key: "" })}>×</button>`}</div>
    ${steers ? tools : nothing}
    <div class="rh-desk-parts">${about.parts.map(part)}</div>`;
}

/** @param {Part} part */
function ballot({ hidden, votes: bars = [], solution }) {
  if (!hidden) return votes({ bars, solution });
  return html`<ul>${bars.map(({ label }) => html`<li>${unsafeHTML(label)}</li>`)}</ul>
    <p class="rh-faint">${_("The votes are still hidden.")}</p>`;
}

/** @param {Part} part */
function marks({ answered, at_once, later, shown, mistakes, solution, written, unchecked }) {
  if (written.length || !answered) return nothing;
  const counts = [
    ["right", _("right at once"), at_once],
    ["done", _("right after a hint"), later],
    ["stuck", _("still trying"), answered - at_once - later - shown],
    ["shown", _("saw the solution"), shown],
  ].filter(([, , count]) => count);
  return html`<p class="rh-desk-legend">${counts.map(([state, words, count]) => html`<span><i data-state=${state}>${count}</i>${words}</span>`)}</p>
    ${unchecked ? html`<p class="rh-faint">${_("This question is not known here, so the verdicts are unchecked: they come from the students' files.")}</p>` : nothing}
    ${solution ? html`<p><b>${_("Solution:")}</b> ${unsafeHTML(solution)}</p>` : nothing}
    ${mistakes.length ? html`<h3>${_("Mistakes")}</h3>` : nothing}
    ${mistakes.map(
      ({
        count,
        said,
        hint,
        names,
      }) => html`<div class="rh-desk-mistake"><i data-state="stuck">${count}</i><div>
        <b>${said.map((text, n) => html`${n ? " · " : ""}<bdi>${unsafeHTML(text)}</bdi>`)}</b>
        <p>${unsafeHTML(hint)}</p>
        <small>${names.map((name, n) => html`${n ? ", " : ""}<bdi>${name}</bdi>`)}</small></div></div>`,
    )}`;
}

/** @param {import("./view.js").Frame} frame @param {Part} part */
function written(frame, part) {
  const { focus: about, large } = frame.view;
  if (!about || !part.written.length) return nothing;
  const card = (/** @type {Part["written"][0]} */ { id, name, text }) => {
    const on = about.picked.includes(id);
    const inside = html`<span dir="auto">${text}</span><small><bdi>${name}</bdi></small>`;
    return large
      ? html`<div>${inside}</div>`
      : sender(frame)(inside, "pick", { key: about.key, student: id, on: !on }, { pressed: on });
  };
  return html`${large ? nothing : html`<p class="rh-faint">${_("Pick the answers that the projector shows side by side.")}</p>`}
    <div class="rh-desk-written">${part.written.map(card)}</div>`;
}
