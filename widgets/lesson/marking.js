// The 36 outcomes and the twelve numbers, as things to mark.
import { html, nothing } from "lit-html";
import { die } from "../core/pips.js";
import { _ } from "../core/words.js";
import { prose } from "./prose.js";

/** @typedef {(mark: number, on: boolean) => void} Toggle */

const NUMBERS = Array.from({ length: 12 }, (_empty, index) => index + 1);
export const ROLLS = Array.from({ length: 36 }, (_empty, place) => [
  Math.floor(place / 6) + 1,
  (place % 6) + 1,
]);

/** Moves the focus by arrow keys in a block of six columns, which is one stop for Tab. @param {KeyboardEvent} event */
export function rove(event) {
  const step = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -6, ArrowDown: 6 }[event.key];
  if (!step) return;
  const buttons = [.../** @type {HTMLElement} */ (event.currentTarget).querySelectorAll("button")];
  const next = buttons[buttons.indexOf(/** @type {HTMLButtonElement} */ (event.target)) + step];
  event.preventDefault();
  if (!next) return;
  for (const button of buttons) button.tabIndex = button === next ? 0 : -1;
  next.focus();
}

/** @param {number[]} roll */
export const pair = ([a, b]) =>
  html`<span class="rh-pair" aria-hidden="true">${die(a, 1)}${die(b, 2)}</span>`;

/** @param {number[]} roll */
export const named = ([a, b]) => _("red {a}, blue {b}", { a, b });

/**
 * @param {number[]} marks
 * @param {boolean} fixed
 * @param {Toggle} toggle
 */
export function outcomeButtons(marks, fixed, toggle) {
  const buttons = ROLLS.map((roll, place) => {
    const on = marks.includes(place);
    return html`<button class="rh-outcome" tabindex=${place ? -1 : 0} aria-label=${named(roll)} aria-pressed=${on}
      aria-disabled=${fixed} @click=${() => fixed || toggle(place, !on)}>${pair(roll)}<b>${on ? "✓" : ""}</b></button>`;
  });
  return html`<div class="rh-six" role="group" aria-label=${_("The 36 outcomes. Move with the arrow keys.")}
    @keydown=${rove}>${buttons}</div>`;
}

/**
 * @param {number[]} marks
 * @param {boolean} fixed
 * @param {Toggle} toggle
 */
export function numberButtons(marks, fixed, toggle) {
  const buttons = NUMBERS.map((number) => {
    const on = marks.includes(number);
    return html`<button class="rh-number" tabindex=${number > 1 ? -1 : 0} aria-pressed=${on} aria-disabled=${fixed}
      @click=${() => fixed || toggle(number, !on)}>${number}</button>`;
  });
  return html`<div class="rh-six" role="group" aria-label=${_("The numbers 1 to 12. Move with the arrow keys.")}
    @keydown=${rove}>${buttons}</div>`;
}

/** @type {import("../core/frame.js").Kind<{ waiting: string, marks: number[], reached: number[][], text: string }>} */
export const targets = (frame) => (view) => {
  if (view.waiting) return nothing;
  const cells = view.reached.map((numbers, place) => {
    const label = `${named(ROLLS[place])}: ${numbers.join(", ") || _("no target")}`;
    return html`<div class="rh-outcome" role="img" aria-label=${label} data-hits=${Math.min(numbers.length, 2)}>
      ${pair(ROLLS[place])}<b>${numbers.join(" ")}</b></div>`;
  });
  return html`<div class="rh-sides">
    <div class="rh-stack">
      ${numberButtons(view.marks, false, (mark, on) => frame.send("mark", { mark, on }))}
      <div role="status">${prose(view.text)}</div>
    </div>
    <div class="rh-six" role="group" aria-label=${_("The 36 outcomes")}>${cells}</div>
  </div>`;
};
