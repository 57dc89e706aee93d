// The first cells of the latest file or text of real dice, with a choice of its sheet and its columns.
import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { _, isolated } from "../core/words.js";

/**
 * @typedef {object} Source
 * @property {string} name
 * @property {string[]} sheets
 * @property {string | null} sheet
 * @property {string[]} headings
 * @property {string[][]} rows
 * @property {boolean} more
 * @property {number[]} columns from 1: the two dice, and perhaps the counts
 * @property {boolean} asks whether sheet or columns are not plain
 * @property {boolean} is_read whether the list has rolls by this choice
 */

/** @param {import("../core/frame.js").Frame} frame @returns {(source: Source) => unknown} */
export function sourceChooser(frame) {
  /** @type {Source | undefined} */
  let shown;
  let [picked, open] = [[0, 0, 0], false];

  /**
   * @param {string} label
   * @param {string[]} options the first stands for no choice
   * @param {number} chosen
   * @param {(index: number) => void} choose
   */
  const select = (label, options, chosen, choose) => html`<label>${label}
    <select aria-label=${label} @change=${(/** @type {EventOn<HTMLSelectElement>} */ event) => choose(event.target.selectedIndex)}>
      ${options.map((text, n) => html`<option .selected=${live(n === chosen)}>${isolated(text)}</option>`)}
    </select></label>`;

  /** @param {Source} source @param {string[]} names */
  function columns({ sheet, rows, more }, names) {
    const roles = [_("First die"), _("Second die"), _("How often")];
    const role = (/** @type {number} */ place) => roles[picked.indexOf(place + 1)];
    /** @param {number} part */
    const pick = (part) => (/** @type {number} */ number) => {
      picked[part] = number;
      frame.redraw();
    };
    const choose = () => frame.send("choose", { sheet, columns: picked.filter(Boolean) });
    return html`<div class="rh-class-table" role="region" tabindex="0" aria-label=${_("The first rows")}><table>
        <thead><tr>${names.map((name, n) => html`<th scope="col" class=${role(n) ? "rh-class-own" : ""}>${isolated(name)}</th>`)}</tr></thead>
        <tbody>${rows.map((row) => html`<tr>${row.map((cell, n) => html`<td class=${role(n) ? "rh-class-own" : ""}>${isolated(cell)}</td>`)}</tr>`)}
          ${more ? html`<tr><td colspan=${names.length}>…</td></tr>` : nothing}</tbody>
      </table></div>
      <div class="rh-row">${roles.map((label, n) => select(label, [n < 2 ? "–" : _("Each row once"), ...names], picked[n], pick(n)))}</div>
      <button class="rh-primary" data-once ?disabled=${!(picked[0] && picked[1])} @click=${choose}>${_("Use these columns")}</button>`;
  }

  return (source) => {
    if (JSON.stringify(source) !== JSON.stringify(shown)) {
      picked = [0, 1, 2].map((part) => source.columns[part] ?? 0);
      open = source.asks || (open && !source.is_read);
      shown = source;
    }
    const { sheets, sheet } = source;
    const names = source.headings.map((heading, n) => heading || _("column {n}", { n: n + 1 }));
    const [a, b, counts] = source.columns.map(
      (number) => names[number - 1] ?? _("column {n}", { n: number }),
    );
    const said = counts
      ? _("The dice are {a} and {b}, and {counts} says how often.", { a, b, counts })
      : _("The dice are {a} and {b}.", { a, b });
    /** @param {number} number */
    const turnTo = (number) => number && frame.send("choose", { sheet: sheets[number - 1], columns: null });
    return html`<details class="rh-class-source" .open=${live(open)} @toggle=${(/** @type {EventOn<HTMLDetailsElement>} */ event) => (open = event.target.open)}>
      <summary>${isolated(source.name) || _("Typed")}: ${source.is_read ? said : ""} <b>${_("Choose columns")}</b></summary>
      <div>${sheets.length > 1 ? select(_("Sheet"), ["–", ...sheets], sheets.indexOf(sheet ?? "") + 1, turnTo) : nothing}
        ${sheet === null ? nothing : columns(source, names)}</div>
    </details>`;
  };
}
