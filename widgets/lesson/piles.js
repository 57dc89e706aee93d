// The latest rolls, and below them a ball for each count of hits. CSS lets the new ones fall.
import { html, nothing } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { die } from "../core/pips.js";
import { _, decimal } from "../core/words.js";
import { prose } from "./prose.js";
import "./piles.css";

/**
 * @typedef {{ title: string, rolls: number[][], hits: boolean[], low: number, heights: number[], marked: number[],
 *   expected: number[], region: number | null, label: string, description: string, text: string }} Pile
 * @typedef {{ count: number, level: number, wait: number }} Ball
 * @typedef {{ pile: Pile, knownRolls: number, rolling: number, settled: number[], falling: Ball[] }} Motion
 */

const [HEIGHT, BALL, SMALLEST_BALL] = [170, 22, 9]; // pixels
const [ROLLING, RAINING] = [0.8, 1.2]; // seconds
const [MOST_FALLING, MOST_LABELS] = [100, 26];

/** What is new since the pile was last drawn. @param {Pile} pile @param {Motion} [earlier] @returns {Motion} */
function motion(pile, earlier) {
  const before = earlier?.pile ?? pile;
  if (earlier && `${before.rolls}/${before.heights}` === `${pile.rolls}/${pile.heights}`) return earlier;
  const knownRolls = String(pile.rolls).startsWith(String(before.rolls)) ? before.rolls.length : 0;
  const rolling = Math.min(ROLLING, 0.08 * (pile.rolls.length - knownRolls));
  const settled = pile.heights.map((height, count) => Math.min(height, before.heights[count] ?? 0));
  const fresh = pile.heights
    .flatMap((height, count) =>
      Array.from({ length: height - settled[count] }, (_empty, nth) => ({
        count,
        level: settled[count] + nth,
        // All columns grow at once, each from the bottom up.
        wait: rolling + (RAINING * (nth + ((count * 0.618) % 1))) / (height - settled[count]),
      })),
    )
    .map((ball, _place, all) => (all.length > 1 ? ball : { ...ball, wait: rolling }));
  const falls = fresh.length <= MOST_FALLING;
  return { pile, knownRolls, rolling, settled: falls ? settled : pile.heights, falling: falls ? fresh : [] };
}

/** @param {Pile} pile @param {Motion} motion */
function rolls(pile, { knownRolls, rolling }) {
  if (!pile.rolls.length) return nothing;
  const dice = pile.rolls.map(
    (faces, place) => html`<span ?data-hit=${pile.hits[place]} ?data-new=${place >= knownRolls}
      style="--wait: ${(rolling * (place - knownRolls)) / (pile.rolls.length - knownRolls || 1)}s">
      ${faces.map((face, which) => die(face, faces.length > 1 ? which + 1 : 0))}</span>`,
  );
  const said = pile.rolls.map((faces) => faces.join(" ")).join(", ");
  return keyed(
    said,
    html`<div class="rh-series" role="img" aria-label="${_("The latest rolls")}: ${said}">${dice}</div>`,
  );
}

/** @param {Pile} pile @param {Motion} motion @param {number} unit a ball's height */
function heap(pile, { settled, falling }, unit) {
  const width = pile.heights.length - pile.low;
  const crowded = width > MOST_LABELS;
  const dense = crowded || unit < SMALLEST_BALL;
  // A ball stays round, also in a narrow column.
  const size = dense ? `${unit}px` : `min(${unit}px, ${100 / width}cqw)`;
  const landed = Math.max(0, ...falling.map((ball) => ball.wait + 0.5));
  const columns = pile.heights.map((height, count) => {
    const balls = falling
      .filter((ball) => ball.count === count)
      .map((ball) => html`<i style="--level: ${ball.level}; --wait: ${ball.wait}s"></i>`);
    const exact =
      pile.expected[count] >= 0.05 ? html`<u style="--level: ${pile.expected[count]}"></u>` : nothing;
    const late = `--wait: ${balls.length ? landed : 0}s`;
    // The number belongs to the bar, and gives way only to a diamond that would cover it.
    const gap = (pile.expected[count] ?? 0) - height;
    const level = gap > 0 && gap * unit < BALL ? height + gap : height;
    const top = html`<small style="--level: ${level}; ${late}">${decimal(height, 0)}</small>`;
    const marked = html`<em style="--level: ${pile.marked[count]}; ${late}"></em>`;
    return html`<div ?data-region=${pile.region !== null && count >= pile.region}>
      <span style="--level: ${settled[count]}"></span>
      ${keyed(balls.length && height, [balls, pile.marked[count] ? marked : nothing, height > 1 && !crowded ? top : nothing])}
      ${exact}<b>${crowded && count % 5 ? "" : count}</b></div>`;
  });
  return html`<div class="rh-heap" role="img" aria-label=${pile.description} ?data-dense=${dense}
    ?data-crowded=${crowded} style="--unit: ${size}; --height: ${HEIGHT + 24}px">${columns.slice(pile.low)}</div>
    <p class="rh-heap-label">${pile.label}${pile.expected.length ? html`<span>◆ ${_("expected")}</span>` : nothing}</p>`;
}

/** Returns the function that draws a view's piles. */
export function piles() {
  /** @type {Motion[]} */
  let motions = [];
  return (/** @type {Pile[]} */ all) => {
    motions = all.map((pile, place) => motion(pile, motions[place]));
    // Piles side by side are compared, so they share their scale.
    const unit = Math.min(
      BALL,
      HEIGHT / Math.max(1, ...all.flatMap((pile) => [...pile.heights, ...pile.expected])),
    );
    const drawn = all.map(
      (
        pile,
        place,
      ) => html`<div class="rh-stack">${pile.title ? html`<strong>${pile.title}</strong>` : nothing}
        ${rolls(pile, motions[place])}${pile.heights.length ? heap(pile, motions[place], unit) : nothing}${prose(pile.text)}</div>`,
    );
    return all.length ? html`<div class="rh-sides rh-piles">${drawn}</div>` : nothing;
  };
}

/** @type {import("../core/frame.js").Kind<{ piles: Pile[], text: string }>} */
export function pilesAlone() {
  const draw = piles();
  return (view) => [draw(view.piles), prose(view.text)];
}
