// A game's log. A view holds the last lines only, since it is sent at every click.
import { html, nothing } from "lit-html";
import { until } from "lit-html/directives/until.js";
import { openDialog } from "./dialog.js";
import { _ } from "./words.js";

/**
 * @typedef {{ colour: number, text: string }} Line
 * @typedef {{ heading: string, lines: Line[] }} Chapter
 */

/** @param {Line} line */
const item = ({ colour, text }) => html`<li class="rh-colour-${colour}">${text}</li>`;

/**
 * The log's last lines, the newest first, with a button that opens the whole.
 * @param {import("./frame.js").Frame} frame
 * @param {Line[]} lines
 */
export function log(frame, lines) {
  const all = html`<button data-action="log" @click=${() => openLog(frame)}>${_("Read the whole game")}</button>`;
  return html`<div class="rh-news" tabindex="0" role="group" aria-label=${_("What happened")}>
    <ol class="rh-log">${lines.map(item)}</ol>${lines.length > 1 ? all : nothing}</div>`;
}

/** @param {import("./frame.js").Frame} frame */
export function openLog(frame) {
  /** @param {Chapter} chapter */
  const chapter = ({ heading, lines }) =>
    html`${heading ? html`<h3>${heading}</h3>` : nothing}<ol class="rh-log">${lines.map(item)}</ol>`;
  /** @type {Promise<import("./frame.js").Answer<Chapter[]>>} */
  const asked = frame.send("log", {}, { quiet: true });
  const page = asked.then(({ ok, reply, error }) =>
    ok ? reply.map(chapter) : html`<p class="rh-problem">${error}</p>`,
  );
  openDialog(frame, _("What happened"), () => until(page, "…"));
}
