// Putting a tower into another order, by clicks.
import { html } from "lit-html";
import { repeat } from "lit-html/directives/repeat.js";
import { openDialog } from "../core/dialog.js";
import { die } from "../core/pips.js";
import { _, isolated } from "../core/words.js";

/** @param {import("./view.js").Frame} frame */
export function openReorder(frame) {
  const { at, towers, pieces } = frame.view;
  const orders = Object.fromEntries(Object.entries(towers).map(([field, tower]) => [field, [...tower]]));
  openDialog(frame, _("Reorder a tower"), ({ close, redraw }) => {
    /** @param {string} field */
    const tower = (field) => {
      const order = orders[field];
      /** @param {number} number @param {Event} event */
      const raise = (number, { currentTarget }) => {
        orders[field] = [...order.filter((other) => other !== number), number];
        redraw();
        if (currentTarget instanceof HTMLElement) currentTarget.focus();
      };
      const confirm = () => {
        close();
        frame.send("act", { at, action: `reorder ${field} ${order}` });
      };
      return html`<div class="rh-tower" data-tower=${field}>
        <h3>${_("Tower on {field}", { field })}</h3>
        ${repeat(
          [...order].reverse(),
          (number) => number,
          (
            number,
          ) => html`<button data-raise=${number} @click=${(/** @type {Event} */ event) => raise(number, event)}>
            ${die(number, pieces[number - 1].colour)}<span>${isolated(pieces[number - 1].owner)}</span></button>`,
        )}
        <button class="rh-primary" ?disabled=${`${order}` === `${towers[field]}`} @click=${confirm}>
          ${_("Use this order")}</button>
      </div>`;
    };
    return html`<p>${_("Click a piece to put it on top. Reordering uses up your roll.")}</p>
      <div class="rh-towers">${Object.keys(orders).map(tower)}</div>`;
  });
}
