// A class's vote as bars. The labels are HTML from Python, in which all text has been escaped.
import { html, nothing } from "lit-html";
import { unsafeHTML } from "lit-html/directives/unsafe-html.js";
import { _ } from "./words.js";

/** @typedef {{ bars: { label: string, count: number, right: boolean }[], solution: string }} Votes */

/** @param {Votes} vote */
export function votes({ bars, solution }) {
  const most = Math.max(1, ...bars.map((bar) => bar.count));
  return html`<div class="rh-votes" style="--rh-bars: ${bars.length}">${bars.map(
    ({ label, count, right }) => html`<span>${unsafeHTML(label)}</span>
      <b style="--rh-share: ${count / most}" ?data-right=${right}>${count}${right ? " ✓" : ""}</b>`,
  )}</div>
  ${solution ? html`<p><b>${_("The result")}:</b> ${unsafeHTML(solution)}</p>` : nothing}`;
}
