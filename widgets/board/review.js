// After a game: the few moments that decided it, and one's own choices.
import { html, nothing, svg } from "lit-html";
import { openDialog } from "../core/dialog.js";
import { die } from "../core/pips.js";
import { _, decimal, isolated, percent } from "../core/words.js";
import { snapshot } from "./picture.js";
import "./review.css";

/**
 * @typedef {import("./view.js").View} View
 * @typedef {{ number: number, turn: number, cause: "dice" | "own" | "rival", title: string, text: string,
 *   why: string, better: string, dice: number[], before: string, after: string, good: boolean, position: Partial<View> }} Card
 * @typedef {{ name: string, opening: string, path: number[], swings: Card[], verdict: string, mistakes: Card[] }} Story
 * @typedef {{ alone: boolean, estimated: string, stories: Story[] }} Review
 */

const LETTERS = "ABC";

/** @param {import("./view.js").Frame} frame */
export function openReview(frame) {
  const view = frame.view;
  /** @type {import("../core/frame.js").Answer<Review> | undefined} */
  let answer;
  let chosen = 0;
  const redraw = openDialog(frame, _("Luck or skill?"), () => {
    if (!answer)
      return html`<p role="status">${_("Going through the game. The first time, this can take a minute.")}</p>`;
    if (!answer.ok) return html`<p class="rh-problem">${answer.error}</p>`;
    const found = answer.reply;
    /** @param {Story} story @param {number} index */
    const tab = ({ name }, index) => {
      const choose = () => {
        chosen = index;
        redraw();
      };
      return html`<button aria-pressed=${index === chosen} @click=${choose}>${isolated(name)}</button>`;
    };
    return html`${found.stories.length > 1 ? html`<div class="rh-row rh-kept">${found.stories.map(tab)}</div>` : nothing}
      ${page(view, found, found.stories[chosen])}`;
  });
  frame.send("review", {}, { quiet: true, patient: true }).then((given) => {
    answer = /** @type {typeof answer} */ (given);
    redraw();
  });
}

/** @param {View} view @param {Review} found @param {Story} story */
function page(view, { alone, estimated }, story) {
  const measure = alone ? _("Turns to expect for the whole game") : _("Chance to win for {name}", story);
  /** @param {Card} card @param {string | number} mark */
  const moment = (card, mark) => html`<li class="rh-moment" data-cause=${card.cause}>
    ${snapshot({ ...view, ...card.position }, _("The board in turn {turn}", card))}
    <div>
      <h4><span class="rh-mark">${mark}</span><span>${_("Turn {turn}", card)} · ${card.title}</span></h4>
      <p class="rh-example">${card.dice.map((face) => die(face))}</p>
      ${[card.text, card.why, card.better].map((text) => (text ? html`<p>${text}</p>` : nothing))}
      <p class="rh-swing" data-good=${card.good}><small>${measure}</small><b>${card.before} → ${card.after}</b></p>
    </div></li>`;
  return html`<p>${story.opening}</p>
    <figure class="rh-path"><figcaption>${measure}</figcaption>${path(story, alone, measure)}</figure>
    <h3>${alone ? _("The luck that mattered most") : _("What the dice and the others did")}</h3>
    ${story.swings.length ? nothing : html`<p>${_("No single moment changed much.")}</p>`}
    <ol class="rh-moments" data-part="swings">${story.swings.map((card, index) => moment(card, index + 1))}</ol>
    <h3>${_("The choices of {name}", story)}</h3>
    <p>${story.verdict}</p>
    <ol class="rh-moments" data-part="own">${story.mistakes.map((card, index) => moment(card, LETTERS[index]))}</ol>
    ${estimated ? html`<p class="rh-faint">${estimated}</p>` : nothing}`;
}

/** The prospects from the first action to the last. @param {Story} story @param {boolean} alone @param {string} label */
function path({ path: values, swings, mistakes }, alone, label) {
  const top = alone ? 2 * Math.ceil(values.reduce((a, b) => Math.max(a, b)) / 2) : 1;
  const x = (/** @type {number} */ number) => 48 + (340 * number) / Math.max(1, values.length - 1);
  const y = (/** @type {number} */ value) => 112 - (100 * value) / top;
  /** @param {Card} card @param {string | number} mark */
  const pin = ({ number, cause }, mark) => {
    const at = cause === "dice" ? number : number - 1; // a choice comes before the dice that follow it
    return svg`<g data-cause=${cause} transform="translate(${x(at)} ${y(values[at])})">
      <circle r="9"/><text y="4">${mark}</text></g>`;
  };
  return html`<svg viewBox="0 0 400 124" role="img" aria-label=${label}>
    ${[0, top / 2, top].map(
      (value) => svg`<path class="rh-rule" d="M48 ${y(value)}H388"/>
        <text class="rh-level" x="37" y=${y(value) + 4}>${alone ? decimal(value, 0) : percent(value)}</text>`,
    )}
    <polyline points=${values.map((value, number) => `${x(number)},${y(value)}`).join(" ")}/>
    ${mistakes.map((card, index) => pin(card, LETTERS[index]))}${swings.map((card, index) => pin(card, index + 1))}
  </svg>`;
}
