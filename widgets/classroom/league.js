// The league table of the class's stop rules, and the duel of the best.
import { html, nothing } from "lit-html";
import { icon } from "../core/icons.js";
import { tablesButton } from "../core/tables.js";
import { _, decimal, isolated, percent } from "../core/words.js";
import { leftOut } from "./problems.js";

/**
 * @typedef {object} View
 * @property {{ rank: number, entry: string, turns: number | null, behind: number | null }[]} entries
 * @property {string} own the entry that is the viewer's, if any
 * @property {number | null} best the turns of best play
 * @property {{ entry: string, share: number, low: number, high: number }[]} duel
 * @property {number} games of each pair
 * @property {string[]} problems
 * @property {number} left_out
 * @property {boolean} simulated
 * @property {string[]} tables
 */

/** @param {number} share of the cell's width @param {string} text */
const bar = (share, text) => html`<td class="rh-class-bar" style="--share: ${100 * share}%">${text}</td>`;

/** @param {string} title @param {string[]} headings @param {unknown[]} rows */
function table(title, headings, rows) {
  return html`<div class="rh-class-table" role="region" tabindex="0" aria-label=${title}><table>
    <thead><tr>${headings.map((heading) => html`<th scope="col">${heading}</th>`)}</tr></thead>
    <tbody>${rows}</tbody>
  </table></div>`;
}

/** @param {View} view */
function standings({ entries, own }) {
  const longest = Math.max(...entries.map(({ turns }) => turns ?? 0));
  const rows = entries.map(
    ({ rank, entry, turns, behind }) =>
      html`<tr class=${entry === own ? "rh-class-own" : ""}><td>${rank}${rank === 1 ? icon("trophy") : nothing}</td><th scope="row">${isolated(entry)}</th>
        ${turns === null ? bar(1, _("may never finish")) : bar(turns / longest, decimal(turns))}
        <td>${behind === null ? "" : `+${decimal(behind)}`}</td></tr>`,
  );
  return table(
    _("League table"),
    [_("Rank"), _("Entry"), _("Turns, on average"), _("Behind best play")],
    rows,
  );
}

/** @param {View} view */
function duel(view) {
  const rows = view.duel.map(
    ({ entry, share, low, high }) =>
      html`<tr><th scope="row">${isolated(entry)}</th>${bar(share, percent(share, 1))}
        <td>${percent(low, 1)} – ${percent(high, 1)}</td></tr>`,
  );
  const about = _(
    "Each pair played {n} games, with one piece each. Where intervals overlap, luck may have decided.",
    {
      n: decimal(view.games, 0),
    },
  );
  return html`<h3>${_("The duel")}</h3><p class="rh-faint">${about}</p>
    ${table(_("The duel"), [_("Entry"), _("Games won"), _("95 % interval")], rows)}`;
}

/** @param {import("../core/frame.js").Frame<View>} frame */
export function leaguePanel(frame) {
  let busy = false;

  async function fight() {
    if (busy) return;
    busy = true;
    frame.redraw();
    await frame.send("duel", {}, { patient: true });
    busy = false;
    frame.redraw();
  }

  /** @param {View} view */
  return (view) => {
    const about =
      view.best === null
        ? _("Each rule plays the board alone. The turns are exact, so luck has no say.")
        : _(
            "Each rule plays the board alone. The turns are exact, so luck has no say. Best play needs {n}.",
            {
              n: decimal(view.best),
            },
          );
    const rank = view.entries.find(({ entry }) => entry === view.own)?.rank;
    const place = rank && _("Your rule is in place {rank} of {n}.", { rank, n: view.entries.length });
    return html`<h3>${view.simulated ? _("League table (a simulated class)") : _("League table")}</h3>
      <p class="rh-faint">${view.entries.length ? about : _("The stop rules appear here as their codes come in.")}</p>
      ${place ? html`<p><b>${place}</b></p>` : nothing}
      ${view.entries.length ? standings(view) : nothing}
      ${leftOut(view)}
      <div class="rh-row">
        <button class="rh-primary" ?disabled=${view.entries.length < 2} aria-disabled=${busy} @click=${fight}>
          ${_("Let the best duel")}</button>
        ${tablesButton(frame)}
        <span role="status">${busy ? _("They are playing. The first time takes a few seconds.") : ""}</span>
      </div>
      <div class="rh-stack" aria-live="polite">${view.duel.length ? duel(view) : nothing}</div>`;
  };
}
