// The buttons and sliders for what is legal now.
import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { icon } from "../core/icons.js";
import { die } from "../core/pips.js";
import { act, playAgain, waitingWords, waits } from "../core/playing.js";
import { _, decimal, isolated, percent } from "../core/words.js";
import { LENGTH, WIDTH } from "./box.js";
import { adjust, RANGES, release } from "./hand.js";
import { sums } from "./panel.js";
import { landed } from "./scene.js";
import { reason } from "./words.js";

/**
 * @typedef {import("./view.js").Frame} Frame
 * @typedef {import("./view.js").Hand} Hand
 */

/** @param {Frame} frame @param {import("./show.js").Show} show @param {Hand} hand */
export function controls(frame, show, hand) {
  const [view, step] = [frame.view, show.step];
  const skip = html`<button class="rh-ice-skip" data-action="skip" data-once @click=${() => show.skip()}>${_("Skip")}</button>`;
  if (step.kind === "score") return html`${sums(view, step)}${skip}`;
  if (step.kind !== "wait") return html`${tray(frame, step, false)}${skip}`;
  const waiting = html`<p class="rh-ice-hint">${waitingWords(view)}</p>`;
  if (view.phase === "over") return afterTheGame(frame);
  if (landed(view, step)) {
    const hint = html`<p class="rh-ice-hint">${_("Pick a die here or in the box.")}</p>`;
    return html`${tray(frame, step, !waits(view))}${waits(view) ? waiting : hint}`;
  }
  if (waits(view)) return waiting;
  const placing = view.phase === "place";
  return html`<div class="rh-ice-sliders">${placing ? spotSliders(frame, hand) : throwSliders(frame, hand)}</div>
    <button class="rh-primary" data-action=${view.phase} data-first data-once @click=${() => release(frame, hand)}>
      ${placing ? _("Put it here") : _("Throw")}</button>`;
}

/** The thrown dice, large. @param {Frame} frame @param {import("./show.js").Step} step @param {boolean} choosing */
function tray(frame, step, choosing) {
  const thrown = frame.view.last?.throw?.dice.filter((each) => each.index !== null) ?? [];
  if (step.kind === "tumble") return html`<div class="rh-ice-tray"></div>`;
  return html`<div class="rh-ice-tray">${thrown.map(
    ({ pips, colour, verdict, fate, distance, bonus, index }) => {
      const zones = bonus ? `${bonus > 0 ? "+" : ""}${decimal(bonus, 0)}` : "";
      const far = ["water", "cocked"].includes(verdict)
        ? nothing
        : html`<small>${distance} mm <b>${zones}</b></small>`;
      const face = html`${die(pips, colour)}<span>${reason(verdict)}${far}</span>`;
      return choosing && fate === "stays"
        ? html`<button class="rh-ice-thrown" data-fate=${fate} data-action="keep ${index}" data-first data-once
          @click=${() => act(frame, `keep ${index}`)}>${face}</button>`
        : html`<div class="rh-ice-thrown" data-fate=${fate}>${face}</div>`;
    },
  )}</div>`;
}

/**
 * @param {Frame} frame
 * @param {{ name: string, label: string, text: string, range: number[], value: number }} part
 * @param {(value: number) => void} set
 */
function slider(frame, { name, label, text, range: [low, high, step], value }, set) {
  /** @param {EventOn<HTMLInputElement>} event */
  const input = (event) => {
    set(Number(event.target.value));
    frame.redraw();
  };
  /** @param {KeyboardEvent} event */
  const enter = (event) => {
    if (event.key === "Enter" && !event.repeat)
      frame.body.querySelector("[data-first]")?.dispatchEvent(new MouseEvent("click"));
  };
  return html`<div><span aria-hidden="true">${label}<b>${text}</b></span>
    <input type="range" data-part=${name} aria-label=${label} aria-valuetext=${text} min=${low} max=${high} step=${step}
      .value=${live(String(value))} @input=${input} @keydown=${enter}></div>`;
}

/** @param {Frame} frame @param {Hand} hand */
function throwSliders(frame, hand) {
  /** @type {[keyof typeof RANGES, string, string][]} */
  const parts = [
    ["x", _("Place"), `${hand.x} mm`],
    ["aim", _("Aim"), `${decimal(hand.aim, 0)}°`],
    ["spin", _("Spin"), decimal(hand.spin, 1)],
    ["strength", _("Strength"), percent(hand.strength)],
  ];
  return parts.map(([name, label, text]) =>
    slider(frame, { name, label, text, range: RANGES[name], value: hand[name] }, (value) =>
      adjust(hand, name, value),
    ),
  );
}

/** @param {Frame} frame @param {Hand} hand */
function spotSliders(frame, { spot }) {
  if (!spot) return nothing;
  const sliders = [_("Across"), _("Along")].map((label, axis) => {
    const range = [0, axis ? LENGTH : WIDTH, 1];
    const part = { name: "xy"[axis], label, text: `${Math.round(spot[axis])} mm`, range, value: spot[axis] };
    return slider(frame, part, (value) => (spot[axis] = value));
  });
  return html`${sliders}<p class="rh-ice-hint">${_("Or just tap the floe.")}</p>`;
}

/** @param {Frame} frame */
function afterTheGame(frame) {
  const { seats, position } = frame.view;
  const totals = seats.map(({ name }, seat) => {
    const fields = position.scores.filter((_field, colour) => colour % seats.length === seat);
    return html`<span>${isolated(name)}: ${fields.join(" + ")} = ${fields.reduce((a, b) => a + b)}</span>`;
  });
  return html`<p class="rh-ice-trophy">${icon("trophy")}${seats.length < position.scores.length ? totals : nothing}</p>
    ${playAgain(frame)}`;
}
