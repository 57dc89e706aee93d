// The browser's own modal dialog, which brings focus handling and Escape with it.
import { html, render } from "lit-html";
import { _ } from "./words.js";

/**
 * @param {import("./frame.js").Frame} frame
 * @param {string} title
 * @param {(dialog: { close: () => void, redraw: () => void }) => unknown} content a lit-html template
 * @returns {() => void} draws the content again
 */
export function openDialog(frame, title, content) {
  const dialog = Object.assign(document.createElement("dialog"), { className: "rh-dialog" });
  const close = () => dialog.close();
  const redraw = () => {
    const page = html`<div class="rh-dialog-head">
        <h2>${title}</h2><button aria-label=${_("Close")} @click=${close}>×</button>
      </div>
      <div class="rh-dialog-body" tabindex="0">${content({ close, redraw })}</div>`;
    render(page, dialog);
  };
  dialog.setAttribute("aria-label", title);
  dialog.addEventListener("close", () => dialog.remove());
  // JupyterLab would take Escape for itself, and leave the dialog open.
  dialog.addEventListener("keydown", (event) => event.stopPropagation());
  frame.root.append(dialog);
  redraw();
  dialog.showModal();
  return redraw;
}
