// Where the teacher pastes the chat.
import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { openDialog } from "../core/dialog.js";
import { tablesButton } from "../core/tables.js";
import { _, ngettext } from "../core/words.js";
import { leftOut } from "./problems.js";
import { textBox } from "./text.js";

/**
 * @typedef {object} View
 * @property {Record<string, number>} codes how many students handed in each kind
 * @property {number} rolls
 * @property {string[]} problems the last few
 * @property {number} left_out
 * @property {boolean} simulated
 * @property {boolean} may_clear
 * @property {boolean} may_simulate
 * @property {boolean} has_folder
 * @property {string} folder_problem
 * @property {[string, string][]} lessons that the teacher can choose from, by name and label
 * @property {string | null} lesson
 * @property {string[]} tables
 */

const LOOK_MS = 2000;

/** @param {View} view */
function tally(view) {
  /** @type {Record<string, (n: number) => string>} */
  const words = {
    rolls: (n) =>
      ngettext("student with {rolls}", "students with {rolls}", n, {
        rolls: ngettext("{n} roll", "{n} rolls", view.rolls),
      }),
    streaks: () => _("with streaks"),
    decisions: () => _("with decisions"),
    predictions: () => _("with predictions"),
    results: () => _("with results"),
    runs: () => _("with runs"),
    entries: () => _("with a stop rule"),
  };
  const kinds = Object.keys(words).filter((kind) => view.codes[kind]);
  return kinds.map((kind) => html`<li><b>${view.codes[kind]}</b> ${words[kind](view.codes[kind])}</li>`);
}

/** @param {import("../core/frame.js").Frame<View>} frame */
export function poolPanel(frame) {
  let status = "";

  /** @param {string} text @param {boolean} typed */
  async function add(text, typed) {
    /** @type {import("../core/frame.js").Answer<{ new: number, damaged: number }>} */
    const { ok, reply } = await frame.send("add", { text });
    status = ok ? ngettext("{n} new code.", "{n} new codes.", reply.new) : "";
    // A typed code with a slip stays, to be mended.
    if (ok && !(typed && reply.damaged)) box.clear();
    frame.redraw();
  }

  const box = textBox(frame, {
    submit: (text) => add(text, true),
    // The chat goes straight to Python: its names and remarks never appear on the projector.
    paste: (text) => add(text, false),
  });

  async function follow() {
    while (!frame.signal.aborted) {
      await new Promise((resolve) => setTimeout(resolve, LOOK_MS));
      if (!document.hidden && !frame.signal.aborted)
        await frame.send("look", {}, { quiet: true, patient: true });
    }
  }
  if (frame.view.has_folder) follow();

  function clear() {
    status = "";
    return frame.send("clear");
  }

  function askToClear() {
    if (frame.view.simulated) return clear();
    openDialog(
      frame,
      _("Start again"),
      ({ close }) => html`<p>${_("All codes so far are dropped.")}</p>
      <div class="rh-row">
        <button class="rh-primary" @click=${() => clear().then(close)}>${_("Drop them")}</button>
        <button @click=${close}>${_("Keep them")}</button>
      </div>`,
    );
  }

  /** @param {View} view */
  return (view) => {
    const empty = !Object.keys(view.codes).length;
    const counted = html`<ul class="rh-class-tally" aria-live="polite">${tally(view)}</ul>`;
    if (frame.host.student)
      return html`<h3>${_("Your class")}</h3>${counted}${empty ? html`<p class="rh-faint">${_("Nobody has played yet.")}</p>` : nothing}`;
    const chooser = html`<select aria-label=${_("Lesson")}
      @change=${(/** @type {EventOn<HTMLSelectElement>} */ event) => frame.send("lesson", { name: event.target.value })}>
      ${view.lessons.map(([name, label]) => html`<option value=${name} .selected=${live(name === view.lesson)}>${label}</option>`)}
    </select>`;
    const arrives = frame.host.in_class
      ? _("Your students' results arrive by themselves.")
      : _("Codes in the shared folder arrive by themselves.");
    const folder = view.folder_problem
      ? html`<div class="rh-problem">${view.folder_problem}</div>`
      : html`<p class="rh-faint">${arrives}</p>`;
    const simulate = html`<button data-once @click=${() => frame.send("simulate")}>
      ${view.simulated ? _("Simulate another") : _("No class? Simulate one")}</button>`;
    const pasting = html`${box.draw(_("Paste the whole chat here, or type a code"), 2)}
      <div class="rh-row">
        <button class="rh-primary" @click=${box.submit}>${_("Add")}</button>
        <span role="status" class="rh-class-status">${status}</span>
      </div>`;
    const { in_class } = frame.host;
    return html`<h3>${in_class ? _("Your class") : _("The class's codes")}</h3>
      ${in_class ? nothing : pasting}
      ${view.has_folder ? folder : nothing}
      ${view.simulated ? html`<p class="rh-class-badge">${_("Simulated class: a computer made these data.")}</p>` : nothing}
      ${view.lessons.some(([name]) => name) ? chooser : nothing}
      ${counted}
      ${in_class ? html`<details><summary>${_("Add codes from elsewhere")}</summary>${pasting}</details>` : nothing}
      ${leftOut(view)}
      <div class="rh-row rh-class-foot">
        ${view.may_simulate && (empty || view.simulated) ? simulate : nothing}
        ${tablesButton(frame)}
        ${view.may_clear ? html`<button @click=${askToClear}>${_("Start again")}</button>` : nothing}
      </div>`;
  };
}
