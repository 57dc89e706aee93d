// A two-way table: choose one of its boxes, and tap the outcomes that belong there.
import { html, nothing } from "lit-html";
import { _ } from "../core/words.js";
import { diagram } from "./diagrams.js";
import { named, pair, ROLLS, rove } from "./marking.js";

/** @typedef {(number | null)[]} Boxes the box of each outcome */
/** @typedef {import("./diagrams.js").Question<Boxes> & { rows: string[], columns: string[] }} View */

/** @param {number} box */
const letter = (box) => "ABCDEFGHI"[box];

/** @type {import("../core/frame.js").Kind<View>} */
export function sorting(frame) {
  let chosen = 0;
  /** @param {number} box */
  function choose(box) {
    chosen = box;
    frame.redraw();
  }
  /**
   * @param {View} view
   * @param {Boxes} boxes
   * @param {(boxes: Boxes) => void} change
   */
  function draw(view, boxes, change) {
    const width = view.columns.length;
    /** @param {(box: number) => boolean} fits */
    const count = (fits) => boxes.filter((box) => box !== null && fits(box)).length;
    /** @param {number} box */
    const called = (box) => `${view.rows[Math.floor(box / width)]}, ${view.columns[box % width]}`;
    /** @param {number} box */
    const cell = (box) => {
      const inside = ROLLS.filter((_roll, place) => boxes[place] === box);
      return html`<td><button class="rh-box" data-box=${box % 4} aria-pressed=${!view.done && box === chosen}
        @click=${() => choose(box)}>
        <span><i>${letter(box)}</i> <b>${inside.length}</b></span>
        <small class="rh-unseen">${called(box)}</small><span>${inside.map(pair)}</span></button></td>`;
    };
    const table = html`<table class="rh-two-way">
      <colgroup><col><col span=${width}><col></colgroup>
      <tr><td></td>${view.columns.map((name) => html`<th scope="col">${name}</th>`)}<th scope="col">${_("In all")}</th></tr>
      ${view.rows.map(
        (name, row) => html`<tr><th scope="row">${name}</th>
          ${view.columns.map((_name, column) => cell(row * width + column))}
          <td>${count((box) => Math.floor(box / width) === row)}</td></tr>`,
      )}
      <tr><th scope="row">${_("In all")}</th>
        ${view.columns.map((_name, column) => html`<td>${count((box) => box % width === column)}</td>`)}
        <td>${count(() => true)}</td></tr>
    </table>`;
    if (view.done) return table;
    const outcomes = ROLLS.map((roll, place) => {
      const box = boxes[place];
      const move = () =>
        change(boxes.map((old, at) => (at !== place ? old : old === chosen ? null : chosen)));
      return html`<button class="rh-outcome" tabindex=${place ? -1 : 0} data-box=${box === null ? nothing : box % 4}
        aria-label=${box === null ? named(roll) : `${named(roll)} → ${letter(box)}: ${called(box)}`} @click=${move}>
        ${pair(roll)}<b>${box === null ? "" : letter(box)}</b></button>`;
    });
    const box = letter(chosen);
    return html`<div class="rh-sides rh-sorting">
      <div class="rh-stack"><p class="rh-faint">${_("1. Choose a box.")}</p>${table}</div>
      <div class="rh-stack"><p class="rh-faint">${_("2. Tap the outcomes for box {box}.", { box })}</p>
        <div class="rh-six" role="group" aria-label=${_("The 36 outcomes. Move with the arrow keys.")}
          @keydown=${rove}>${outcomes}</div>
        <div class="rh-row">
          <button aria-disabled=${!boxes.includes(null)} @click=${() => change(boxes.map((old) => old ?? chosen))}>
            ${_("All the rest into {box}", { box })}</button>
          <button aria-disabled=${!boxes.includes(chosen)}
            @click=${() => change(boxes.map((old) => (old === chosen ? null : old)))}>${_("Empty {box}", { box })}</button>
        </div>
      </div>
    </div>`;
  }
  return diagram(frame, draw);
}
