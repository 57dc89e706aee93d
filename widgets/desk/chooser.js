// Which lessons a class sees, and which of their steps.
import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { sender } from "../core/buttons.js";
import { _ } from "../core/words.js";

/**
 * @typedef {{ name: string, title: string, on: boolean, has_steps: boolean }} Page
 * @typedef {{ key: string, title: string, prompt: string, section: string, on: boolean }} Step
 * @typedef {{ pages: Page[], open: string, steps: Step[], for_link?: boolean }} View
 */

/** @type {import("../core/frame.js").Kind<View>} */
export function chooser(frame) {
  /** @param {boolean} on @param {string} intent @param {Record<string, string>} what @param {unknown} label */
  const box = (
    on,
    intent,
    what,
    label,
  ) => html`<label class="rh-check"><input type="checkbox" .checked=${live(on)}
    value=${Object.values(what)[0]} @change=${() => frame.send(intent, { ...what, on: !on })}><span>${label}</span></label>`;
  /** @param {Step} step @param {number} place @param {Step[]} all */
  const step = ({ key, title, prompt, section, on }, place, all) => html`
    ${section === all[place - 1]?.section ? nothing : html`<h3>${section}</h3>`}
    ${box(on, "step", { key }, html`${title} <span class="rh-faint">${prompt}</span>`)}`;
  return ({ pages, open, steps, for_link }) => html`
    ${for_link ? html`<h2>${_("Lessons and games")}</h2>` : html`<p>${_("The class sees what is ticked. Work that has been done stays.")}</p>`}
    ${pages.map(
      ({ name, title, on, has_steps }) => html`<div class="rh-desk-page">
        <div class="rh-row rh-desk-bar">${box(on, "page", { name }, html`<b>${title}</b>`)}
          ${has_steps ? sender(frame)(_("Steps"), "open", { name: name === open ? "" : name }, { pressed: name === open }) : nothing}</div>
        ${name === open ? html`<div class="rh-desk-steps">${steps.map(step)}</div>` : nothing}</div>`,
    )}`;
}
