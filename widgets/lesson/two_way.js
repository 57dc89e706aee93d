// A two-way table whose cells and totals are typed in. Only the total of all is given.
import { html } from "lit-html";
import { _ } from "../core/words.js";
import { diagram, entering } from "./diagrams.js";

/** @typedef {import("./diagrams.js").Question<string[]> & { rows: string[], columns: string[], total: string }} View */

/** @param {import("./diagrams.js").Holder<View>} frame */
export function twoWay(frame) {
  /** @param {View} view @param {string[]} cells @param {(cells: string[]) => void} change @param {() => void} check */
  function draw(view, cells, change, check) {
    const [rows, columns] = [view.rows, view.columns].map((names) => [...names, _("In all")]);
    /** @param {number} row @param {number} column */
    function cell(row, column) {
      const place = 3 * row + column;
      if (place === cells.length) return view.total;
      const write = (/** @type {EventOn<HTMLInputElement>} */ event) =>
        change(cells.map((old, at) => (at === place ? event.target.value : old)));
      return html`<input aria-label="${rows[row]}, ${columns[column]}" placeholder="?" maxlength="60" autocomplete="off"
        autocapitalize="off" spellcheck="false" .value=${cells[place]} ?readonly=${view.done} @input=${write}>`;
    }
    return html`<table class="rh-two-way rh-fourfold" @keydown=${entering(check)}>
      <tr><td></td>${columns.map((name) => html`<th scope="col">${name}</th>`)}</tr>
      ${rows.map(
        (name, row) => html`<tr><th scope="row">${name}</th>
          ${columns.map((_name, column) => html`<td>${cell(row, column)}</td>`)}</tr>`,
      )}</table>`;
  }
  return diagram(frame, draw);
}
