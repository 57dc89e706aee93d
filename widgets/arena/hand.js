// Aiming, choosing and putting back in the picture itself: by mouse, finger or keys.
import { act } from "../core/playing.js";
import { clamp, DIE, LENGTH, WIDTH } from "./box.js";

/** The arrow's length in mm. It shows the strength, and promises no distance. */
export const ARROW = { shortest: 50, gain: 360 };
/** The lowest and highest value, and the step, of each part of a throw. */
export const RANGES = { x: [54, 254, 5], aim: [-45, 45, 1], strength: [0, 1, 0.01], spin: [-1, 1, 0.1] };
const GRIP = 25; // mm; nearer to the entrance than this, a pointer holds the dice
const FINGER = 30; // px

/**
 * @typedef {import("./view.js").Hand} Hand
 * @typedef {import("./view.js").Frame} Frame
 */

/** @returns {Hand} */
export const newHand = () => ({ x: 154, aim: 0, strength: 0.5, spin: 0, spot: null });

/** @param {Hand} hand @param {keyof typeof RANGES} part @param {number} value */
export function adjust(hand, part, value) {
  const [low, high, step] = RANGES[part];
  hand[part] = Number((low + step * Math.round((clamp(value, low, high) - low) / step)).toFixed(2));
}

/** Throws the dice, or puts the loose die down. @param {Frame} frame @param {Hand} hand */
export function release(frame, { x, aim, strength, spin, spot }) {
  if (frame.view.phase === "throw") act(frame, `throw ${aim} ${strength} ${x} ${spin}`);
  else if (spot) frame.send("place", { at: frame.view.at, x: spot[0], y: spot[1] });
}

/** @param {Hand} hand @param {number[]} at */
function hold(hand, [x, y]) {
  hand.spot = [Math.round(clamp(x, 0, WIDTH)), Math.round(clamp(y, 0, LENGTH))];
}

/**
 * @param {Frame} frame
 * @param {import("./stage.js").Stage} stage
 * @param {() => Hand | null} ready the hand, while a person may act
 */
export function listenForHands(frame, stage, ready) {
  const surface = stage.element;
  /** @type {{ id: number, at: number, from: number[], holds: boolean, dragged: boolean } | null} */
  let press = null;
  /** @param {PointerEvent} event */
  const pixel = (event) => {
    const box = surface.getBoundingClientRect();
    return [event.clientX - box.left, event.clientY - box.top];
  };
  /** @param {Hand} hand @param {number[]} at in pixels @returns {boolean} whether the dice are aimed */
  const follow = (hand, [left, top]) => {
    const [x, y] = stage.painter.toFloor(left, top);
    if (frame.view.phase === "place") hold(hand, [x, y]);
    else if (frame.view.phase !== "throw") return false;
    else if (y < GRIP) adjust(hand, "x", x);
    else {
      adjust(hand, "aim", (Math.atan2(x - hand.x, y) * 180) / Math.PI);
      adjust(hand, "strength", (Math.hypot(x - hand.x, y) - ARROW.shortest) / ARROW.gain);
    }
    frame.redraw();
    return y >= GRIP;
  };

  surface.addEventListener("pointerdown", (event) => {
    const hand = ready();
    if (!hand || event.button !== 0 || !event.isPrimary) return;
    // A finger holds the dice only if it comes down on them. Anywhere else it taps, or scrolls the page.
    const onDice = event.target instanceof Element && event.target.matches(".rh-ice-grip");
    const holds = frame.view.phase !== "keep" && (onDice || event.pointerType === "mouse");
    press = { id: event.pointerId, at: frame.view.at, from: pixel(event), holds, dragged: false };
    if (!holds) return;
    surface.setPointerCapture(event.pointerId);
    follow(hand, press.from);
  });
  surface.addEventListener("pointermove", (event) => {
    const [hand, at] = [ready(), pixel(event)];
    if (press?.id === event.pointerId) press.dragged ||= apart(at, press.from) > 12;
    const hovers = frame.view.phase === "place" && event.pointerType === "mouse";
    if (hand && (hovers || (press?.id === event.pointerId && press.holds))) follow(hand, at);
  });
  // Or Chromium takes a flick for a scroll, despite touch-action, and spends the next tap on stopping it.
  surface.addEventListener(
    "touchmove",
    (event) => {
      if (press?.holds) event.preventDefault();
    },
    { passive: false },
  );
  surface.addEventListener("pointercancel", () => (press = null));
  surface.addEventListener("pointerup", (event) => {
    const [hand, began] = [ready(), press];
    if (began?.id !== event.pointerId) return;
    press = null;
    if (!hand || began.at !== frame.view.at || (began.dragged && !began.holds)) return;
    const aimed = follow(hand, pixel(event));
    if (frame.view.phase === "keep") pick(frame, stage, pixel(event), event.target);
    else if (frame.view.phase === "place" || (aimed && began.dragged)) release(frame, hand);
  });
  frame.body.addEventListener("keydown", (event) => {
    const hand = ready();
    if (!hand || event.ctrlKey || event.metaKey || event.altKey || frame.view.phase === "keep") return;
    const arrow = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, 1], ArrowDown: [0, -1] }[event.key];
    // The focus rests on the big button between throws, so the arrows work there too.
    const here = event.target instanceof Element && arrow && event.target.matches("[data-first]");
    if (!here && !(event.target === surface && (arrow || event.key === "Enter" || event.key === " "))) return;
    event.preventDefault();
    if (arrow) nudge(frame, hand, arrow, event.shiftKey);
    else if (!event.repeat) release(frame, hand);
  });
}

/** @param {Frame} frame @param {Hand} hand @param {number[]} arrow @param {boolean} shift */
function nudge(frame, hand, [right, up], shift) {
  if (hand.spot) hold(hand, [hand.spot[0] + right * (shift ? 1 : 8), hand.spot[1] + up * (shift ? 1 : 8)]);
  else if (right) adjust(hand, shift ? "x" : "aim", shift ? hand.x + 10 * right : hand.aim + 2 * right);
  else adjust(hand, shift ? "spin" : "strength", shift ? hand.spin + 0.1 * up : hand.strength + 0.02 * up);
  frame.redraw();
}

/** @param {number[]} a @param {number[]} b */
const apart = (a, b) => Math.hypot(a[0] - b[0], a[1] - b[1]);

/**
 * Keeps the die whose tag was hit, or else the nearest that may be kept.
 * @param {Frame} frame
 * @param {import("./stage.js").Stage} stage
 * @param {number[]} at
 * @param {EventTarget | null} target
 */
function pick(frame, stage, at, target) {
  const near = (frame.view.last?.throw?.dice ?? [])
    .flatMap(({ index, fate, pose }) =>
      index !== null && fate === "stays" && pose
        ? [{ index, gap: apart(at, stage.painter.toScreen(pose[0], pose[1], DIE / 2)) }]
        : [],
    )
    .sort((a, b) => a.gap - b.gap)[0];
  const tagged = target instanceof Element ? target.closest("[data-keep]")?.getAttribute("data-keep") : null;
  const index = tagged ?? (near?.gap < FINGER ? near.index : null);
  if (index !== null) act(frame, `keep ${index}`);
}
