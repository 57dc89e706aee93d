// What stands beside the box: whose turn it is, the task or the verdict, the sums, the standings and the log.
import { html, nothing } from "lit-html";
import { die } from "../core/pips.js";
import { waits } from "../core/playing.js";
import { _, isolated } from "../core/words.js";
import { positionAt } from "./scene.js";
import { headline, task } from "./words.js";

/**
 * @typedef {import("./view.js").View} View
 * @typedef {import("./show.js").Step} Step
 */

/** @param {number} colour */
const seal = (
  colour,
) => html`<svg class="rh-ice-seal rh-colour-${colour}" viewBox="0 0 32 24" aria-hidden="true">
  <path d="M1 11l4.5 4.5C9 12.5 13 13 16.3 11A7.3 7.3 0 1 1 28 14.5c0 3-1 4.5-2 5.5l4 3H12c-3 0-5-1.5-6.5-3L1 21.5l2-4.5z"/>
  <ellipse cx="23.5" cy="11.6" rx="4" ry="2.8" fill="#fff"/>
  <g fill="#141a2b"><circle cx="20.4" cy="7.2" r="1.4"/><circle cx="26.6" cy="7.2" r="1.4"/>
    <ellipse cx="23.5" cy="10.3" rx="1.7" ry="1.2"/></g></svg>`;

/** @param {View} view @param {Step} step */
export function banner(view, step) {
  const { last } = view;
  let [colour, title, text, mood] = [view.colour, headline(view), task(view), "sun"];
  if (last && step.kind === "score") {
    colour = last.scoring?.[step.line ?? 0].colour ?? 0;
    title = _("Scoring round {round}", { round: last.settled.round });
    text = view.rules.count_behind
      ? _("Your pips, plus those of every die behind yours, plus nets, minus holes.")
      : _("Your pips, plus nets, minus holes.");
  } else if (last && step.kind !== "wait") {
    [colour, title] = [last.colour, _("Up now: {name}", { name: view.colours[last.colour - 1] })];
    text = step.kind === "tumble" ? _("The dice are rolling …") : last.text;
    if (step.kind !== "tumble")
      mood = ["kept", "choice"].includes(last.throw?.outcome ?? "") ? "good" : "bad";
  } else if (view.phase === "over") mood = "good";
  else if (view.phase === "throw" && view.knocks && !waits(view))
    text += ` ${_("You can knock the others' dice!")}`;
  return html`<div class="rh-ice-turn">${seal(colour)}<strong title=${title}>${title}</strong></div>
    <p class="rh-ice-task" data-mood=${mood}>${text}</p>`;
}

/** The sums, one colour after another. @param {View} view @param {Step} step */
export function sums(view, step) {
  const lines = view.last?.scoring?.slice(0, (step.line ?? 0) + 1) ?? [];
  const pips = (/** @type {number} */ colour) =>
    view.last?.settled.dice.find((own) => own.colour === colour)?.pips ?? 0;
  return html`<ol class="rh-ice-sums">${lines.map(
    ({ colour, sum, points, origin, field }) => html`<li>${die(pips(colour), colour)}
      <span><small class="rh-ice-who">${view.colours[colour - 1]}</small>${sum}
        ${field > origin + points ? html`<small>${_("skips on to {field}", { field })}</small>` : nothing}</span>
      <b>= ${points}</b></li>`,
  )}</ol>`;
}

/** @param {View} view @param {Step} step */
export function standings(view, step) {
  const { scores, round, start } = positionAt(view, step);
  const up = step.kind === "wait" ? view.colour : step.kind === "score" ? 0 : view.last?.colour;
  const star = html`<span role="img" aria-label=${_("start colour")} title=${_("start colour")}>★</span>`;
  return html`<p class="rh-ice-round"><span>${_("Round {round}", { round })}</span>
      <span>${_("Target: {target}", { target: view.target })}</span></p>
    <ul class="rh-ice-standings" data-many=${view.colours.length > 3}>${view.colours.map(
      (name, seat) => html`<li class="rh-colour-${seat + 1}" data-up=${up === seat + 1}
        style="--rh-share: ${Math.min(100, (100 * scores[seat]) / view.target)}%">
        ${seal(seat + 1)}<span class="rh-ice-who" title=${name}>${isolated(name)}</span>${start === seat + 1 ? star : nothing}
        <b>${scores[seat]}</b></li>`,
    )}</ul>`;
}
