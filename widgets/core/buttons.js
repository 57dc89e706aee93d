// Buttons that send an intent, for the widgets of a class.
import { html, nothing } from "lit-html";

/**
 * @param {import("./frame.js").Frame} frame
 * @returns {(label: unknown, intent: string, values?: Record<string, unknown>,
 *   look?: { pressed?: boolean, primary?: boolean }) => unknown}
 */
export const sender =
  (frame) =>
  (label, intent, values = {}, { pressed = undefined, primary = false } = {}) =>
    html`<button type="button" class=${primary ? "rh-primary" : nothing} aria-pressed=${pressed ?? nothing}
      data-intent=${intent} data-once @click=${() => frame.send(intent, values)}>${label}</button>`;

/**
 * Makes a listener that reads a submitted form. In JupyterLab, Enter submits no form.
 * @param {(values: Record<string, string>, form: HTMLFormElement) => unknown} take
 */
export const submitted = (take) => (/** @type {EventOn<HTMLFormElement>} */ event) => {
  event.preventDefault();
  take(/** @type {Record<string, string>} */ (Object.fromEntries(new FormData(event.target))), event.target);
};
