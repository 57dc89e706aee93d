// Sliders, switches and the buttons that run an experiment.
import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { _ } from "../core/words.js";
import { piles } from "./piles.js";
import { prose } from "./prose.js";

/**
 * @typedef {{ label: string, low: number, high: number, value: number, words: string, options: string[] }} Dial
 * @typedef {{ waiting: string, text: string, dials: Dial[], fixed: boolean, may_clear: boolean | null,
 *   buttons: { amount: number, label: string, ready: boolean }[], report: string,
 *   piles: import("./piles.js").Pile[] }} View
 */

/** Returns the function that draws a view's dials. @param {import("../core/frame.js").Frame} frame */
export function dials(frame) {
  // Where the finger is. The kernel's answers lag behind it, and would make the slider jump back.
  /** @type {Map<number, number>} */
  const ahead = new Map();
  /** @param {number} dial @param {number} value */
  async function turn(dial, value) {
    ahead.set(dial, value);
    await frame.send("dial", { dial, value });
    if (ahead.get(dial) === value) ahead.delete(dial);
    frame.redraw();
  }
  return (/** @type {View} */ view) =>
    view.dials.map((dial, index) => {
      const value = ahead.get(index) ?? dial.value;
      const options = dial.options.map(
        (option, choice) =>
          html`<button class="rh-option" aria-pressed=${choice === value} aria-disabled=${view.fixed}
            @click=${() => view.fixed || turn(index, choice)}>${option}</button>`,
      );
      return options.length
        ? html`<div class="rh-switch" role="group" aria-label=${dial.label}><span>${dial.label}</span>${options}</div>`
        : html`<label class="rh-dial"><span>${dial.label}</span><b aria-hidden="true">${dial.words}</b>
            <input type="range" min=${dial.low} max=${dial.high} .value=${live(String(value))} aria-valuetext=${dial.words}
              ?disabled=${view.fixed} @input=${(/** @type {EventOn<HTMLInputElement>} */ event) => turn(index, event.target.valueAsNumber)}></label>`;
    });
}

/** @type {import("../core/frame.js").Kind<View>} */
export function panel(frame) {
  const drawDials = dials(frame);
  const drawPiles = piles();
  let working = false;
  /** @param {number} amount */
  async function press(amount) {
    if (working) return;
    working = true;
    frame.redraw();
    await frame.send("press", { amount });
    working = false;
    frame.redraw();
  }
  return (view) => {
    if (view.waiting) return nothing;
    const buttons = view.buttons.map(
      ({ amount, label, ready }) =>
        html`<button class="rh-primary" aria-disabled=${!ready} @click=${() => ready && press(amount)}>${label}</button>`,
    );
    const clear = html`<button aria-disabled=${!view.may_clear} @click=${() => view.may_clear && frame.send("clear")}>
      ${_("Start again")}</button>`;
    return html`${prose(view.text)}
      ${view.dials.length ? html`<div class="rh-dials">${drawDials(view)}</div>` : nothing}
      <div class="rh-row">${buttons}${view.may_clear === null ? nothing : clear}
        <span class="rh-working" ?data-on=${working} aria-hidden=${!working}>${_("Working…")}</span></div>
      ${drawPiles(view.piles)}
      <div role="status">${prose(view.report)}</div>`;
  };
}
