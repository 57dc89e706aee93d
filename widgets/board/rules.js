// The rules, as short as they can be told. docs/huckepack.md has every detail.
import { html, nothing } from "lit-html";
import { icon } from "../core/icons.js";
import { die } from "../core/pips.js";
import { _ } from "../core/words.js";

/** @param {import("./view.js").View} view */
export function rules(view) {
  /** @type {Record<string, string>} */
  const ways = {
    single: _("one die alone: 4 or 1"),
    sum: _("the sum: 4 + 1 = 5"),
    difference: _("the difference: 4 − 1 = 3"),
    product: _("the product: 4 × 1 = 4"),
  };
  const doubles = _(
    "After a double you may, instead of stepping or missing, put any one tower into a new order.",
  );
  return html`<p>${_("Race to the top row. Whoever is on top of the first piece or tower to get there wins.")}</p>
    <h3>${_("Roll and step")}</h3>
    <p class="rh-example">${die(4)}${die(1)}<span>${_("This roll reaches")}</span></p>
    <ul>${view.rules.ways.map((way) => html`<li>${ways[way]}</li>`)}</ul>
    <p>${_("If your roll reaches the number of a field ahead or beside you, you must take one step. Never back.")}</p>
    <h3>${icon("warning")} ${_("Stop or risk it")}</h3>
    <p>${_("After a step, stop or roll again. The first roll of a turn is safe. If a later roll reaches no field, you fall to the start, and your turn is over.")}</p>
    <h3>${_("Piggyback")}</h3>
    <p>${_("An occupied field has the number of its top piece. Step there, and you land on top. A piece that steps or falls takes along everyone above it.")}
      ${view.rules.doubles ? doubles : nothing}</p>
    <h3>${icon("flag")} ${_("Checkpoints")}</h3>
    <p>${_("Step on a red field, and your next roll is safe. From then on everyone falls to there, unless a higher checkpoint has been reached. A falling tower turns upside down and slides under whoever stands there.")}</p>
    <h3>${icon("reroll")} ${_("Abilities")}</h3>
    <p>${_("Step on a green field, and its ability is yours for good: reroll one die, or raise one die by 1 (a 6 becomes a 1). Each works once per turn, and makes the roll risky.")}</p>
    <h3>${_("Keyboard")}</h3>
    <p>${_("Tab and Enter reach everything. R rolls and S stops.")}</p>
    <p class="rh-faint">${_("After the Huckepack Generator of papierspiele.at, with whom we are not affiliated.")}</p>`;
}
