// The link that holds a teacher's choice. rolling_huckepack/pages/linking.py is the other half.
import { html, nothing } from "lit-html";
import { copy } from "../core/clipboard.js";
import { _ } from "../core/words.js";

/**
 * Gives a template for an address with a button that copies it.
 * @param {import("../core/frame.js").Frame} frame
 */
export function copyable(frame) {
  let copied = "";
  return (/** @type {string} */ address) => {
    const click = async (/** @type {EventOn<HTMLButtonElement>} */ event) => {
      copied = (await copy(address, event.target.previousElementSibling)) ? address : "";
      frame.redraw();
    };
    return html`<div class="rh-desk-link"><a href=${address} target="_blank" rel="noopener" translate="no">${address}</a>
      <button type="button" @click=${click}>${copied === address ? _("Copied") : _("Copy the link")}</button></div>`;
  };
}

/** @param {import("../core/frame.js").Frame<{ link: string, picture: string, problem: string }>} frame */
export function link(frame) {
  const shown = copyable(frame);
  frame.send("site", { address: new URL(".", location.href).href });
  return (/** @type {typeof frame.view} */ { link, picture, problem }) => {
    const made = html`${shown(link)}
      <img class="rh-desk-qr" src=${picture} alt=${_("The link as a QR code")}>
      <a href=${picture} download="qr-code.svg">${_("Download the QR code")}</a>
      <p class="rh-faint">${_("The link itself holds your choice, and nothing is stored here. Students hand in their work as a file, which you open at the desk.")}</p>`;
    return html`<h2>${_("Your link")}</h2>
      <div role="alert">${problem ? html`<div class="rh-problem">${problem}</div>` : nothing}</div>
      ${link ? made : problem ? nothing : html`<p>${_("Tick a page or add a task, and the link appears here.")}</p>`}`;
  };
}
