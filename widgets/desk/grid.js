// Students by steps. Tab enters it once, and the arrow keys move in it.
import { html, nothing } from "lit-html";
import { repeat } from "lit-html/directives/repeat.js";
import { icon } from "../core/icons.js";
import { _ } from "../core/words.js";
import { tablesOnTheWall } from "./wall.js";

/** @returns {Record<string, [unknown, string]>} the sign and the words of each state */
export const states = () => ({
  right: [icon("tick"), _("right")],
  wrong: [icon("cross"), _("not yet right")],
  stuck: [icon("warning"), _("stuck")],
  shown: [icon("eye"), _("saw the solution")],
  done: ["●", _("answered or played")],
  begun: ["○", _("begun")],
  unchecked: ["(✓)", _("unchecked: marked as the file says")],
  damaged: ["?", _("cannot be read")],
});

/** @param {import("./view.js").View} view */
export const legend = ({ unit, students }) =>
  unit === "/topics"
    ? nothing
    : html`<p class="rh-desk-legend">${Object.entries(states())
        .filter(
          ([state], n) =>
            n < 5 || (n > 5 && students.some((row) => row.cells.some(([own]) => own === state))),
        )
        .map(([state, [sign, words]]) => html`<span><i data-state=${state}>${sign}</i>${words}</span>`)}</p>`;

/**
 * @param {import("./view.js").Frame} frame
 * @param {((student: string, key: string) => void) | null} open none on the projector
 */
export function grid(frame, open) {
  const [{ columns, students, focus, live }, known] = [frame.view, states()];
  /** @param {import("./view.js").Column} column @param {number} place */
  const head = ({ key, title, prompt, section }, place) => {
    const choose = () => frame.send("focus", { key: focus?.key === key ? "" : key });
    const button = html`<button data-key=${key} title=${prompt || title} aria-pressed=${focus?.key === key}
      @click=${choose}><span>${title}</span></button>`;
    return html`<th scope="col" ?data-first=${section !== columns[place - 1]?.section}>
      ${open && key ? button : html`<div><span>${title}</span></div>`}</th>`;
  };
  /** @param {import("./view.js").Row} row @param {number} number @param {boolean} isFirst */
  const line = (row, number, isFirst) => {
    const cells = row.cells.map(([state, text], place) => {
      const { key, title, section } = columns[place];
      const [sign, words] = known[state] ?? [nothing, _("not begun")];
      const label = [row.name, title, words, text].filter(Boolean).join(", ");
      const inside = open
        ? html`<button tabindex="-1" data-state=${state} aria-label=${label} title=${label}
            @click=${() => open(row.id, key)}>${text || sign}</button>`
        : html`<i data-state=${state} role="img" aria-label=${label}>${text || sign}</i>`;
      return html`<td ?data-first=${section !== columns[place - 1]?.section} ?data-at=${section === row.section}>${inside}</td>`;
    });
    const where = row.section === null ? row.where || _("away") : _("section {n}", { n: row.section + 1 });
    const who = html`<bdi>${row.name || number + 1}</bdi>${live && open ? html`<small>${where}</small>` : nothing}`;
    return html`<tr ?data-away=${live && !row.where}><th scope="row">${
      open
        ? html`<button tabindex=${isFirst ? 0 : -1} @click=${() => open(row.id, "")}>${who}</button>`
        : html`<div>${who}</div>`
    }</th>${cells}</tr>`;
  };
  // A class fits a screen only side by side.
  const tables = open ? Math.ceil(students.length / 16) : tablesOnTheWall(frame.view);
  const size = Math.ceil(students.length / tables);
  const table = (/** @type {number} */ first) => html`<table>
    <thead><tr><td></td>${columns.map(head)}</tr></thead>
    <tbody>${repeat(
      students.slice(first, first + size),
      (row) => row.id,
      (row, number) => line(row, first + number, !number),
    )}</tbody></table>`;
  const longest = Math.max(0, ...columns.map(({ title }) => title.length));
  return html`<div class="rh-desk-grid" style="--rh-letters: ${longest}" ?data-few=${columns.length < 3}
    tabindex=${open ? nothing : 0} @keydown=${walk}>
    ${Array.from({ length: tables }, (_none, n) => table(n * size))}</div>`;
}

/** Moves the focus from cell to cell by the arrow keys. @param {EventOn<HTMLElement, KeyboardEvent>} event */
function walk(event) {
  /** @type {Record<string, number[]>} */
  const ways = { ArrowLeft: [0, -1], ArrowRight: [0, 1], ArrowUp: [-1, 0], ArrowDown: [1, 0] };
  const [way, cell] = [
    ways[event.key],
    /** @type {HTMLTableCellElement | null} */ (event.target.closest("td, th")),
  ];
  if (!way || !cell) return;
  event.preventDefault();
  const row = cell.closest("table")?.rows[(cell.closest("tr")?.rowIndex ?? 0) + way[0]];
  row?.cells[cell.cellIndex + way[1]]?.querySelector("button")?.focus();
}
