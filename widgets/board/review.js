// After a game: how much was luck, and what each mistake cost.
import { html, nothing } from "lit-html";
import { until } from "lit-html/directives/until.js";
import { openDialog } from "../core/dialog.js";
import { _, decimal } from "../core/words.js";

/**
 * @typedef {{ name: string, story: string, parts: { label: string, value: number }[] }} Account
 * @typedef {{ alone: boolean, exact: boolean, places: number, players: Account[], mistakes: string[][] }} Review
 */

/** @param {import("./view.js").Frame} frame */
export function openReview(frame) {
  const page = frame
    .send("review", {}, { quiet: true, patient: true })
    .then(({ ok, reply, error }) => (ok ? review(reply) : html`<p class="rh-problem">${error}</p>`));
  const waiting = html`<p role="status">${_("Going through the game. The first time, this can take a minute.")}</p>`;
  openDialog(frame, _("Luck or skill?"), () => until(page, waiting));
}

/** @param {Review} found */
function review({ alone, exact, places, players, mistakes }) {
  const most = Math.max(1, ...players.flatMap((player) => player.parts.map((part) => Math.abs(part.value))));
  /** @param {Account["parts"][number]} part */
  const bar = ({ label, value }) => html`<span>${label}</span>
    <span class="rh-scale"><i class=${value < 0 ? "rh-minus" : ""} style="width:${(50 * Math.abs(value)) / most}%"></i></span>
    <b>${value > 0 ? "+" : ""}${decimal(value, places)}</b>`;
  const heads = [_("Turn"), _("Player"), _("Played"), _("Better"), _("Cost")];
  const table = html`<table class="rh-review">
    <tr>${heads.map((head) => html`<th scope="col">${head}</th>`)}</tr>
    ${mistakes.map((cells) => html`<tr>${cells.map((cell) => html`<td>${cell}</td>`)}</tr>`)}</table>`;
  return html`<p class="rh-faint">
      ${alone ? _("Figures are turns: plus saved some, minus cost some.") : _("Figures are percentage points of the chance to win.")}
      ${_("Best play scores 0 for its choices.")} ${exact ? nothing : _("They are estimated from trial games.")}</p>
    ${players.map(
      ({ name, story, parts }) =>
        html`<h3>${name}</h3><p>${story}</p><div class="rh-account">${parts.map(bar)}</div>`,
    )}
    <h3>${_("The choices that cost the most")}</h3>
    ${mistakes.length ? table : html`<p>${_("No mistake was found. Well played!")}</p>`}`;
}
