// The rules, as short as they can be told. docs/rolling-dice.md has every detail.
import { html } from "lit-html";
import { _ } from "../core/words.js";

/** @param {import("./view.js").View} view */
export function rules(view) {
  const knocks =
    view.rules.knocks === "anyone"
      ? _("In this game, every throw can move everybody's dice.")
      : _("Only the colour that starts the round (★) can move the others' dice.");
  const points = view.rules.count_behind
    ? _(
        "A die scores its own pips and those of every die behind it, also of those on ice blocks. So a 3 in front of a 5, a 3 and a 1 scores 12.",
      )
    : _("In this game, a die scores only its own pips.");
  return html`<p>${_("Throw your dice far onto the floe, but not into the water. The game ends with the round in which a seal reaches {target}, and the leading seal wins. Two players have two colours each, and add them up.", { target: view.target })}</p>
    <h3>${_("Throw and keep")}</h3>
    <p>${_("Throw four dice, and keep one that lies flat and wholly on the floe. If there is none, the highest goes onto an ice block.")}</p>
    <h3>${_("Further or higher")}</h3>
    <p>${_("If your die is still on the floe, it gets the ring, and you throw the other three. Keep one that is further or higher than the ringed die. If there is none, that is a miss, and the ringed die goes onto an ice block.")}</p>
    <h3>${_("Knocks")}</h3>
    <p>${knocks} ${_("A die that is knocked off is put back by its owner, on any free spot. But if you knock off your own, that is a mishap: it goes onto an ice block.")}</p>
    <h3>${_("Points")}</h3>
    <p>${points} ${_("A net that it touches adds points, and a hole takes some away. Dice on ice blocks score nothing. A seal skips on if its field is taken.")}</p>
    <p>${_("The colour on the first ice block starts the next round, or else the one that scored last.")}</p>
    <h3>${_("Mouse, finger and keyboard")}</h3>
    <p>${_("Take hold of the dice, drag towards the floe, and let go. The longer the arrow, the harder the throw. Drag back to the entrance to think again.")}</p>
    <p>${_("In the box, the arrow keys set aim and strength, and with Shift place and spin. Enter throws. Tab reaches everything else.")}</p>
    <p class="rh-faint">${_("After Rolling Dice by Abacusspiele, with whom we are not affiliated.")}</p>`;
}
