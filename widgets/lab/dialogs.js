// The gallery, and giving and taking a model.
import { html, nothing } from "lit-html";
import { copy } from "../core/clipboard.js";
import { openDialog } from "../core/dialog.js";
import { _, ngettext } from "../core/words.js";
import { workButtons } from "../core/work.js";
import { picture } from "./art.js";

/** @typedef {import("./view.js").Frame} Frame */
/** @typedef {{ devices: import("./view.js").Device[], words: string }} Tile */
/** @typedef {{ problems: (Tile & { name: string, title: string })[], kept: (Tile & { code: string, seed: number, runs: number })[] }} Gallery */

/** @param {Frame} frame */
export async function openGallery(frame) {
  /** @type {import("../core/frame.js").Answer<Gallery>} */
  const { ok, reply } = await frame.send("gallery");
  if (!ok) return;
  openDialog(frame, _("Gallery"), ({ close }) => {
    /** @param {Tile} model @param {string} title @param {() => unknown} open */
    const tile = ({ devices, words }, title, open) =>
      html`<button class="rh-lab-tile" @click=${() => [close(), open()]}>
        <span class="rh-lab-devices">${devices.map((device) => picture(device))}</span><b>${title}</b><span>${words}</span></button>`;
    const kept = reply.kept.map((each) =>
      tile(each, ngettext("{n} run", "{n} runs", each.runs), () =>
        frame.send("kept", { code: each.code, seed: each.seed }),
      ),
    );
    return html`<div class="rh-lab-gallery">
        ${reply.problems.map((each) => tile(each, each.title, () => frame.send("problem", { name: each.name })))}
      </div>
      ${kept.length ? html`<h3>${_("Your earlier models")}</h3><div class="rh-lab-gallery">${kept}</div>` : nothing}`;
  });
}

/** Opens the dialog that shares a model: as a link on the lab's own page, and as a code in a lesson. @param {Frame} frame */
export function openSharing(frame) {
  let [status, refusal] = ["", ""];
  openDialog(frame, _("Share a model"), ({ close, redraw }) => {
    const { benches, is_the_page: hasLinks } = frame.view;
    const given = benches
      .filter((bench) => bench.code)
      .map(({ sentence, code, query }) => {
        // Not the rest of the address, which may hold a token.
        const text = hasLinks ? `${location.origin}${location.pathname}?${query}` : code;
        const take = async (/** @type {EventOn<HTMLButtonElement>} */ { currentTarget }) => {
          status = (await copy(text, currentTarget.previousElementSibling)) ? _("Copied.") : "";
          redraw();
        };
        return html`<p>${sentence}</p><div class="rh-lab-link"><code>${text}</code>
          <button class="rh-primary" @click=${take}>${hasLinks ? _("Copy the link") : _("Copy the code")}</button></div>`;
      });
    const open = (/** @type {boolean} */ beside) => async (/** @type {EventOn<HTMLElement>} */ event) => {
      const link = event.target.closest("dialog")?.querySelector("input")?.value;
      refusal = (await frame.send("open", { link, beside }, { quiet: true })).error ?? "";
      refusal ? redraw() : close();
    };
    return html`${given}<p role="status">${status}</p>
      <h3>${_("Open someone else's")}</h3>
      <input type="text" autocomplete="off" aria-label=${_("A link or a code")} placeholder=${_("A link or a code")}
        @keydown=${(/** @type {EventOn<HTMLInputElement, KeyboardEvent>} */ event) => event.key === "Enter" && open(true)(event)}>
      <div role="alert">${refusal ? html`<p class="rh-lab-refusal">${refusal}</p>` : nothing}</div>
      <div class="rh-row"><button @click=${open(true)}>${_("Open it beside mine")}</button>
        <button @click=${open(false)}>${_("Open it alone")}</button></div>
      ${frame.host.student || frame.host.preview ? nothing : html`<h3>${_("Your work")}</h3>${workButtons(frame, close)}`}`;
  });
}

/** Hands a model in the page's address to the kernel, once. @param {Frame} frame */
export async function takeLink(frame) {
  const address = new URL(location.href);
  if (!address.searchParams.has("model")) return;
  const { lost } = await frame.send("open", { link: address.search }, { patient: true });
  if (lost) return;
  for (const name of ["model", "event"]) address.searchParams.delete(name);
  history.replaceState(history.state, "", address);
}
