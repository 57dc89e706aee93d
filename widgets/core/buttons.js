// Buttons that send an intent, for the widgets of a class.
import { html, nothing } from "lit-html";

/**
 * @param {import("./frame.js").Frame<any>} frame
 * @returns {(label: unknown, intent: string, values?: Record<string, unknown>,
 *   look?: { pressed?: boolean, primary?: boolean }) => unknown}
 */
export const sender =
  (frame) =>
  (label, intent, values = {}, { pressed = undefined, primary = false } = {}) =>
    html`<button type="button" class=${primary ? "rh-primary" : nothing} aria-pressed=${pressed ?? nothing}
      data-intent=${intent} data-once @click=${() => frame.send(intent, values)}>${label}</button>`;

/**
 * Reads a form when it is sent. JupyterLab keeps Enter from doing that, so this is for the app.
 * @param {(values: Record<string, string>, form: HTMLFormElement) => unknown} take
 */
export const submitted = (take) => (/** @type {any} */ event) => {
  event.preventDefault();
  take(/** @type {any} */ (Object.fromEntries(new FormData(event.target))), event.target);
};
