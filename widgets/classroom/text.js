// A box to type or paste into.
import { html } from "lit-html";
import { _, decimal } from "../core/words.js";

/** The longest text that is sent. Jupyter's server drops the connection on a message over 10 MB. */
const MOST_BYTES = 4_500_000;

/** Hides a typed line break from JupyterLab, which would cancel it. @param {InputEvent} event */
function keepLineBreak(event) {
  if (event.inputType === "insertLineBreak") event.stopImmediatePropagation();
}

/**
 * @param {import("../core/frame.js").Frame} frame
 * @param {{ submit: (text: string) => void, paste?: (text: string) => void }} takers With `paste`, text that
 *   is pasted into the empty box is never shown, and Enter submits.
 */
export function textBox(frame, takers) {
  const area = () => /** @type {HTMLTextAreaElement} */ (frame.body.querySelector("textarea"));

  /** @param {(text: string) => void} take @param {string} text */
  function pass(take, text) {
    if (new Blob([JSON.stringify(text)]).size <= MOST_BYTES) take(text);
    else frame.complain(_("The text is larger than {n} MB.", { n: decimal(MOST_BYTES / 1e6, 1) }));
  }

  const submit = () => pass(takers.submit, area().value);

  /** @param {ClipboardEvent} event */
  function pasted(event) {
    const text = event.clipboardData?.getData("text/plain");
    if (!takers.paste || !text) return;
    // Into a half-typed code, a few letters may be pasted.
    if (area().value.trim() && text.length < 14) return;
    event.preventDefault();
    pass(takers.paste, text);
  }

  /** @param {KeyboardEvent} event */
  function pressed(event) {
    if (event.key !== "Enter" || event.shiftKey || !takers.paste) return;
    event.preventDefault();
    submit();
  }

  return {
    submit,
    clear() {
      area().value = "";
    },
    /** @param {string} label @param {number} rows */
    draw: (label, rows, placeholder = "") =>
      html`<label class="rh-class-box"><span class="rh-faint">${label}</span>
        <textarea rows=${rows} placeholder=${placeholder} spellcheck="false" autocapitalize="off"
          autocomplete="off" data-jp-suppress-context-menu @paste=${pasted} @keydown=${pressed}
          @beforeinput=${keepLineBreak}></textarea></label>`,
  };
}
