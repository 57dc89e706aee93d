// The codes that were left out, the latest first.
import { html, nothing } from "lit-html";
import { ngettext } from "../core/words.js";

/** @param {{ problems: string[], left_out: number }} view with the last few problems, and their number */
export function leftOut({ problems, left_out }) {
  if (!left_out) return nothing;
  return html`<details class="rh-class-problems" open>
    <summary>${ngettext("{n} code left out", "{n} codes left out", left_out)}</summary>
    <ul tabindex="0">${[...problems].reverse().map((problem) => html`<li>${problem}</li>`)}</ul>
  </details>`;
}
