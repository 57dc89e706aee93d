// The desk's bar, and how its parts are put together.
import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { sender } from "../core/buttons.js";
import { download, sendFile, sendFiles } from "../core/files.js";
import { icon } from "../core/icons.js";
import { _, ngettext } from "../core/words.js";
import { focus } from "./focus.js";
import { grid, legend } from "./grid.js";
import { openPages } from "./pages.js";
import { studentDialog } from "./student.js";

/** @typedef {import("./view.js").Frame} Frame */
/** @typedef {import("./view.js").View} View */

const LOOK_MS = 2000;

/** @param {Frame} frame */
export function desk(frame) {
  const [button, student] = [sender(frame), studentDialog(frame)];
  async function follow() {
    while (!frame.signal.aborted) {
      await new Promise((resolve) => setTimeout(resolve, LOOK_MS));
      if (!document.hidden && !frame.signal.aborted)
        await frame.send("look", {}, { quiet: true, patient: true });
    }
  }
  if (frame.view.follows) follow();
  if (!frame.view.live) takeDrops(frame);

  async function spreadsheet() {
    /** @type {import("../core/frame.js").Answer<import("../core/files.js").Packed>} */
    const { ok, reply } = await frame.send("spreadsheet", {}, { patient: true });
    if (ok) download(reply);
  }

  return (/** @type {View} */ view) => {
    student.redraw();
    const takeAway = html`<button data-once @click=${() => openPages(frame, "")}>${_("Students' pages")}</button>
      <button data-once @click=${spreadsheet}>${_("Download for Excel")}</button>`;
    const names = button(_("Names on the projector"), "names", { on: !view.names }, { pressed: view.names });
    if (view.large)
      return html`<div class="rh-row">${button(_("Back to the desk"), "large", { on: false })}${names}</div>
        ${view.focus ? focus(frame, true) : wall(frame)}`;
    const upload = () => sendFile(frame, "upload", { multiple: true });
    const files = html`<button data-intent="upload" @click=${upload}>${_("Add files")}</button>
      ${button(html`${icon("screen")}${_("For the projector")}`, "large", { on: true })}`;
    const pause = html`${icon("pause")}${view.paused ? _("Paused: go on") : _("Pause the class")}`;
    const empty = view.live
      ? html`${_("Nobody has joined yet.")} <a href="join">${_("Invite the class")}</a>`
      : _("No work has come yet. Drop your students' files here, or a zip file with all of them.");
    const overview = html`<div class="rh-desk-sides">
        <div class="rh-stack">${view.students.length ? [grid(frame, student.open), legend(frame.view)] : html`<p class=${view.live ? "" : "rh-desk-drop"}>${empty}</p>`}</div>
        ${view.focus ? html`<section class="rh-desk-focus">${focus(frame, true)}</section>` : nothing}
      </div>
      ${view.students.length && !view.focus && view.sections.length ? html`<p class="rh-faint">${_("Press a step's name to read the class's answers and comment on them, or a student's name to see their work.")}</p>` : nothing}
      ${view.live ? projector(frame, names) : nothing}`;
    // The table in which a test is marked follows below, and should be in sight.
    const folded = html`<details><summary>${_("The grid and the projector")}</summary>
      <div class="rh-stack">${overview}</div></details>`;
    return html`<div class="rh-row rh-desk-bar">
        ${choice(_("Lesson"), "unit", view.units, view.unit, (name) => frame.send("unit", { name }))}
        <b role="status">${present(view)}</b>
        ${view.live ? button(pause, "pause", { on: !view.paused }, { pressed: view.paused }) : files}
        ${view.students.length ? takeAway : nothing}
      </div>
      ${view.live ? steering(frame) : nothing}
      ${view.paused || view.limit !== null ? html`<p class="rh-faint">${_("A pause and “Up to here” end by themselves after {n} minutes, so that homework stays open.", { n: view.hold_minutes })}</p>` : nothing}
      ${view.is_test ? folded : overview}
      ${view.problems.length ? html`<ul class="rh-desk-problems">${view.problems.map((text) => html`<li>${text}</li>`)}</ul>` : nothing}`;
  };
}

/** Takes the files that are dropped anywhere on the desk. @param {Frame} frame */
function takeDrops(frame) {
  /** @param {DragEvent} event */
  function hear(event) {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    frame.body.classList.toggle("rh-desk-dropping", event.type === "dragover");
    if (event.type === "drop") sendFiles(frame, "upload", [...event.dataTransfer.files]);
  }
  for (const type of /** @type {const} */ (["dragover", "dragleave", "drop"]))
    frame.body.addEventListener(type, hear);
}

/** @param {Frame} frame */
export const projected = (frame) => (/** @type {View} */ view) =>
  view.focus ? focus(frame, false) : wall(frame);

/** @param {Frame} frame */
const wall = (frame) =>
  html`<h2>${frame.view.title} <small>${present(frame.view)}</small></h2>${grid(frame, null)}${legend(frame.view)}`;

/** @param {View} view */
function present({ live, students }) {
  const here = students.filter((row) => row.where).length;
  return live
    ? _("{here} of {all} here", { here, all: students.length })
    : ngettext("{n} student", "{n} students", students.length);
}

/**
 * @param {string} label @param {string} name @param {[string, string][]} options @param {string} chosen
 * @param {(value: string) => unknown} change
 */
function choice(label, name, options, chosen, change) {
  return html`<select name=${name} aria-label=${label} @change=${(/** @type {EventOn<HTMLSelectElement>} */ event) => change(event.target.value)}>
    ${options.map(([value, text]) => html`<option value=${value} .selected=${live(value === chosen)}>${text}</option>`)}
  </select>`;
}

/** A card for each section: who is in it, and the two ways to pace the class. @param {Frame} frame */
function steering(frame) {
  const { sections, students, limit, unit: name } = frame.view;
  const card = (/** @type {string} */ title, /** @type {number} */ section) => {
    const here = students.filter((row) => row.section === section).length;
    const bring = `${_("All here")}: ${title}`;
    const hold = `${_("Up to here")}: ${title}`;
    return html`<li ?data-shut=${section > (limit ?? Infinity)}>
      <span><b>${section + 1}</b> ${title} <small>${here ? _("{n} here", { n: here }) : ""}</small></span>
      <div>
        <button data-intent="summon" aria-label=${bring} title=${bring}
          @click=${() => frame.send("summon", { name, section })}>${_("All here")}</button>
        ${
          section + 1 < sections.length
            ? html`<button data-intent="limit" aria-label=${hold} title=${hold} aria-pressed=${limit === section}
                @click=${() => frame.send("limit", { name, section: limit === section ? null : section })}>${icon("lock")} ${_("Up to here")}</button>`
            : nothing
        }
      </div></li>`;
  };
  return sections.length ? html`<ol class="rh-desk-sections">${sections.map(card)}</ol>` : nothing;
}

/** @param {Frame} frame @param {unknown} names */
function projector(frame, names) {
  const { shown, unit, sections, league, has_data } = frame.view;
  /** @param {string} label @param {string} what */
  const show = (label, what) =>
    sender(frame)(label, "project", { what }, { pressed: shown.what === what && shown.unit === unit });
  return html`<div class="rh-row rh-desk-bar">
    <a href="projector" target="projector">${icon("screen")}${_("Open the projector's window")}</a>
    ${show(_("Show the grid"), "grid")}${sections.length && has_data ? show(league ? _("Show the league") : _("Show the class's rolls"), "rolls") : nothing}${names}
  </div>`;
}
