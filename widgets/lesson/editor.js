// The board editor: pick a field, then give it a number and a mark.
import { html, nothing } from "lit-html";
import { icon } from "../core/icons.js";
import { _ } from "../core/words.js";
import { submitting } from "./asking.js";
import { numberButtons } from "./marking.js";
import { prose } from "./prose.js";

/**
 * @typedef {{ number: number, mark: "" | "c" | "r" | "p" }} Cell a gap has the number 0
 * @typedef {{ waiting: string, rows: Cell[][], most_rows: number, most_lanes: number, problem: string,
 *   measured: boolean, report: string, use?: string }} View
 */

const ICONS = /** @type {const} */ ({ c: "flag", r: "reroll", p: "plus_one" });
const markNames = () => ({ c: _("Checkpoint"), r: _("Reroll"), p: _("Plus one") });

/** @type {import("../core/frame.js").Kind<View>} */
export function editor(frame) {
  let [line, lane, guess, working, asking] = [0, 0, "", false, false];

  /** Leads to the board, or asks first if a game is under way there. */
  async function play(anyway = false) {
    /** @type {import("../core/frame.js").Answer<string | null>} */
    const { ok, reply: key } = await frame.send("play", { anyway });
    asking = ok && !key;
    frame.redraw();
    if (key) dispatchEvent(new CustomEvent("rh-show", { detail: key }));
  }

  async function measure() {
    if (working) return;
    working = true;
    frame.redraw();
    if ((await frame.send("measure", { guess })).ok) guess = "";
    working = false;
    frame.redraw();
  }

  /** @param {View} view @param {number} row @param {number} column */
  const nameOf = (view, row, column) => `${"abcd"[column]}${view.rows.length - row}`;

  /** @param {View} view */
  function draft(view) {
    const rows = view.rows.map((cells, row) => {
      const fields = cells.map(({ number, mark }, column) => {
        const pick = () => {
          [line, lane] = [row, column];
          frame.redraw();
        };
        const label =
          `${nameOf(view, row, column)}: ${number || _("Gap")} ${mark ? markNames()[mark] : ""}`.trim();
        return html`<button class="rh-draft-field" data-mark=${mark} ?data-gap=${!number} aria-label=${label}
          aria-pressed=${row === line && column === lane} @click=${pick}>
          <small>${nameOf(view, row, column)}</small> ${number || ""}${mark ? icon(ICONS[mark]) : nothing}</button>`;
      });
      return html`<div class="rh-draft-row">${fields}</div>`;
    });
    return html`<div class="rh-draft"><span>${icon("trophy")}${_("Goal")}</span>${rows}<span>${_("Start")}</span></div>`;
  }

  /** @param {View} view */
  function palette(view) {
    const cell = view.rows[line][lane];
    const paint = (/** @type {object} */ change) => frame.send("paint", { line, lane, ...change });
    /** @param {string} label @param {boolean} possible @param {() => void} act @param {boolean} [on] */
    const tool = (label, possible, act, on) =>
      html`<button aria-disabled=${!possible} aria-pressed=${on ?? nothing} @click=${() => possible && act()}>${label}</button>`;
    const marks = Object.entries(markNames()).map(([mark, name]) =>
      tool(
        name,
        line > 0 && cell.number > 0,
        () => paint({ mark: cell.mark === mark ? "" : mark }),
        cell.mark === mark,
      ),
    );
    const [lanes, rows] = [view.rows[line].length, view.rows.length];
    return html`<div class="rh-stack">
      <strong>${_("Field {field}", { field: nameOf(view, line, lane) })}</strong>
      ${numberButtons([cell.number], false, (number) => paint({ number }))}
      <div class="rh-row">${marks}${tool(_("Gap"), true, () => paint({ number: cell.number ? 0 : 6 }), !cell.number)}</div>
      <strong>${_("Row {row}", { row: rows - line })}</strong>
      <div class="rh-row">
        ${tool(_("Wider"), lanes < view.most_lanes, () => frame.send("widen", { line, wider: true }))}
        ${tool(_("Narrower"), lanes > 1, () => frame.send("widen", { line, wider: false }))}
        ${tool(_("Copy row"), rows < view.most_rows, () => frame.send("lengthen", { line, longer: true }))}
        ${tool(_("Remove row"), rows > 1, () => frame.send("lengthen", { line, longer: false }))}
      </div>
    </div>`;
  }

  return (view) => {
    if (view.waiting) return nothing;
    line = Math.min(line, view.rows.length - 1);
    lane = Math.min(lane, view.rows[line].length - 1);
    const type = (/** @type {EventOn<HTMLInputElement>} */ event) => {
      guess = event.target.value;
      frame.redraw();
    };
    const ask = html`<label class="rh-row">${_("How many turns will best play need on average, alone?")}
      <input class="rh-answer" maxlength="60" inputmode="decimal" .value=${guess} @input=${type}></label>`;
    const keep = () => {
      asking = false;
      frame.redraw();
    };
    const question = html`<div class="rh-row">${_("Your game on another board is not finished.")}
      <button @click=${() => play(true)}>${_("End it and play this board")}</button>
      <button @click=${keep}>${_("Keep that game")}</button></div>`;
    const submit = view.measured && !view.use ? play : measure;
    return html`<div class="rh-sides">${draft(view)}${palette(view)}</div>
      <div role="status">${view.problem ? html`<p class="rh-refusal">${view.problem}</p>` : nothing}</div>
      <form class="rh-row" @submit=${submitting(() => view.problem || submit())}>
        ${view.measured ? nothing : ask}
        <button class="rh-primary" aria-disabled=${!!view.problem}>
          ${view.measured ? (view.use ?? _("Play this board")) : _("Lock and measure")}</button>
        <span class="rh-working" ?data-on=${working} aria-hidden=${!working}>${_("Working…")}</span>
      </form>
      <div role="alert">${asking && view.measured ? question : nothing}</div>
      <div role="status">${prose(view.report)}</div>`;
  };
}
