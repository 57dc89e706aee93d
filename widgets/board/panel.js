// What stands beside the board: whose turn it is, the stakes, the dice, the players, the odds and the log.
import { html, nothing } from "lit-html";
import { icon } from "../core/icons.js";
import { die } from "../core/pips.js";
import { waits } from "../core/playing.js";
import { _, isolated, ngettext, percent } from "../core/words.js";
import { abilityName } from "./picture.js";

/** @typedef {import("./view.js").View} View */

const FACES = [1, 2, 3, 4, 5, 6];

/** @param {View} view */
const upNow = (view) => view.pieces[view.piece - 1].owner;

/** Whose miss the dice still show. @param {View} view */
const missedBy = ({ last }) => (last && ["miss", "fall"].includes(last.ending ?? "") ? last.player : null);

/** @param {View} view */
export function headline(view) {
  const { owner } = view.pieces[(view.winner || view.piece) - 1];
  return view.winner ? _("{name} wins!", { name: owner }) : _("Up now: {name}", { name: owner });
}

/** @param {View} view */
export function stakes(view) {
  if (view.winner) return ngettext("The game took {n} turn.", "The game took {n} turns.", view.turn);
  const place = view.restart === "start" ? _("the start") : view.restart;
  if (view.safe) return _("Safe roll. Later, a fall would lead to {place}.", { place });
  if (view.at_risk === 0)
    return _("Risky roll: a miss means a fall to {place}, but costs no row.", { place });
  if (waits(view)) return _("Risky roll: a miss means a fall to {place}.", { place });
  if (view.at_risk < 0) return _("Risky roll, but a miss would carry you forward to {place}!", { place });
  return ngettext(
    "Risky roll: a miss drops you {n} row, to {place}.",
    "Risky roll: a miss drops you {n} rows, to {place}.",
    view.at_risk,
    { place },
  );
}

/** @param {View} view */
export function banner(view) {
  const piece = view.pieces[(view.winner || view.piece) - 1];
  const mood = view.winner ? "trophy" : view.safe ? "shield" : "warning";
  return html`<div class="rh-turn">${die(piece.number, piece.colour)}<strong>${headline(view)}</strong></div>
    <p class="rh-stakes rh-${mood}">${icon(mood)}<span>${stakes(view)}</span></p>`;
}

/**
 * @param {View} view
 * @param {import("./controls.js").Entry} entry
 */
export function tray(view, entry) {
  const faces = entry.faces.length ? [entry.faces[0], 0] : (view.dice?.faces ?? [0, 0]);
  // Another player's miss is no alarm for whoever is about to roll here.
  const missed = missedBy(view) !== null && (missedBy(view) === upNow(view) || waits(view));
  return html`<div class="rh-tray ${view.in_hand || entry.faces.length ? "" : "rh-spent"} ${missed ? "rh-missed" : ""}">
    ${faces.map(tumbler)}<p>${prompt(view, entry, missed)}</p></div>`;
}

/**
 * @param {View} view
 * @param {import("./controls.js").Entry} entry
 * @param {boolean} missed
 */
function prompt(view, entry, missed) {
  const yours = !waits(view) && !view.winner;
  if (entry.reroll !== null) return _("Reroll that die, and tap what it shows.");
  if (yours && !view.in_hand && view.switches.real_dice === "on") {
    return entry.faces.length ? _("Now tap the second die.") : _("Roll your real dice, and tap the first.");
  }
  if (!view.dice) return _("Climb to the top row!");
  const reach = _("Reaches {numbers}", { numbers: view.dice.reach.join(", ") || "–" });
  const name = missedBy(view);
  if (missed)
    return html`<b>${name === upNow(view) ? _("Missed!") : _("{name} missed!", { name })}</b>${reach}`;
  if (name !== null)
    return html`<b>${_("Roll the dice!")}</b>${_("{name} has just missed with these.", { name })}`;
  if (!yours) return view.in_hand ? reach : nothing;
  if (view.in_hand)
    return html`<b>${view.steps.length ? _("Pick a glowing field.") : _("No field fits.")}</b>${reach}`;
  return html`<b>${view.legal.includes("stop") ? _("Stop, or push your luck?") : _("Roll the dice!")}</b>`;
}

/** A cube with the rolled face in front. The others show only while it tumbles. @param {number} face */
function tumbler(face) {
  const others = FACES.filter((other) => other !== face && other !== 7 - face);
  const sides = face ? [face, 7 - face, others[0], others[3], others[1], others[2]] : [0];
  return html`<div class="rh-tumbler" data-shows=${face}>${sides.map(
    (side, index) => html`<span aria-hidden=${index > 0 || !face}>${die(side)}</span>`,
  )}</div>`;
}

/** @param {View} view */
export function players(view) {
  const active = view.pieces[(view.winner || view.piece) - 1].owner;
  return html`<ul class="rh-players">${view.players.map(
    (player) => html`<li class=${player.name === active ? "rh-up" : ""}>
      ${view.pieces.filter((piece) => piece.owner === player.name).map((piece) => die(piece.number, piece.colour))}
      <span class="rh-player" title=${player.name}>${isolated(player.name)}</span>
      ${player.abilities.map(({ name, used }) => {
        const label = used
          ? _("{ability}, used in this turn", { ability: abilityName(name) })
          : abilityName(name);
        return html`<span class="rh-tile ${used ? "rh-face-down" : ""}" role="img" aria-label=${label}
          title=${label}>${used ? nothing : icon(name)}</span>`;
      })}
    </li>`,
  )}</ul>`;
}

/** @param {View} view */
export function odds(view) {
  if (!view.odds) return nothing;
  const { numbers, hits, loaded } = view.odds;
  const count = hits.filter(Boolean).length;
  const [a, b] = view.in_hand && view.dice ? view.dice.faces : [0, 0];
  return html`<div class="rh-odds">
    <div class="rh-odds-grid" role="img" aria-label=${_("{n} of the 36 rolls allow a step.", { n: count })}>
      <span></span>${FACES.map((face) => html`<span>${face}</span>`)}
      ${FACES.map(
        (first) =>
          html`<span>${first}</span>${FACES.map((second) => {
            const hit = hits[6 * first + second - 7] ? "rh-hit" : "";
            return html`<i class="${hit} ${first === a && second === b ? "rh-rolled" : ""}"></i>`;
          })}`,
      )}
    </div>
    <p>${loaded ? _("Chance of a step with fair dice") : _("Chance of a step")}<b>${count}/36 ${(count * 1000) % 36 ? "≈" : "="} ${percent(count / 36, 1)}</b>
      <span class="rh-faint">${_("Next to the piece: {numbers}", { numbers: numbers.join(", ") })}</span>
      ${loaded ? html`<br><span class="rh-faint">${_("This game's dice are loaded, so their real chance differs.")}</span>` : nothing}</p>
  </div>`;
}
