// What the panel, the picture and the screen reader say.
import { waits } from "../core/playing.js";
import { _ } from "../core/words.js";

/** Why a die may be kept, or may not. @param {string} verdict */
export function reason(verdict) {
  /** @type {Record<string, string>} */
  const reasons = {
    "on the floe": _("on the floe"),
    further: _("further"),
    higher: _("higher"),
    "further and higher": _("further, higher"),
    "no better": _("no better"),
    water: _("water"),
    cocked: _("cocked"),
    mishap: _("does not count"),
  };
  return reasons[verdict];
}

/** @param {import("./view.js").View} view */
export function headline(view) {
  if (view.winner !== null) return _("{name} wins!", { name: view.winner });
  return _("Up now: {name}", { name: view.colours[view.colour - 1] });
}

/** What the acting colour has to do, or what those who wait are watching. @param {import("./view.js").View} view */
export function task(view) {
  const ringed = view.position.dice.find((die) => die.colour === view.colour);
  if (view.phase === "over") return _("The game ended in round {round}.", { round: view.position.round });
  if (waits(view)) {
    const name = view.colours[view.colour - 1];
    if (view.phase === "keep") return _("{name} is choosing a die to keep.", { name });
    if (view.phase === "place") return _("{name} is putting a die back on the floe.", { name });
    if (!ringed) return _("{name} needs a die that stays on the floe.", { name });
    return _("{name} has to beat a {pips} at {mm} mm.", { name, pips: ringed.pips, mm: ringed.distance });
  }
  if (view.phase === "keep") return _("Keep one of the glowing dice. The others leave the box.");
  if (view.phase === "place") return _("Your die was knocked off. Put it back on any free spot of the floe.");
  if (!ringed) return _("Throw four dice. At least one must stay on the floe.");
  if (ringed.pips === 6)
    return _("Beat your ringed 6: only further than {mm} mm will do.", { mm: ringed.distance });
  return _("Beat your ringed die: further than {mm} mm, or higher than {pips}.", {
    mm: ringed.distance,
    pips: ringed.pips,
  });
}
