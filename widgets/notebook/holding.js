// The work in a notebook's file. Running the cells drops the outputs that hold it, so it is remembered here
// and written back, until the user takes it or discards it.
import { learnerOf, savesIn } from "../core/store.js";

/** @typedef {import("../core/store.js").Copy} Copy */

export class Holding {
  /** What the kernel has. @type {(Copy & { settled?: boolean }) | undefined} */
  live;
  /** What the file has, in its order. @type {Copy[]} */
  held = [];

  /**
   * Chooses what a save writes. The first is the one that "Bring it back" takes.
   * @param {boolean} shown whether the notebook shows any widget
   * @returns {Copy[]}
   */
  toWrite(shown) {
    const { live } = this;
    if (!live || !(shown || this.held.some((copy) => copy.tag === live.tag))) return this.held;
    // Work under one tag only ever goes forward, so the live work replaces its own earlier stage.
    const others = this.held.filter((copy) => copy.tag !== live.tag && !includes(live, copy));
    if (!live.keys.length) return others;
    const leads = live.settled || others.every((copy) => learnerOf(copy) === learnerOf(live));
    return leads ? [live, ...others] : [...others, live];
  }

  /**
   * Takes the kernel's newest work.
   * @param {Copy} copy
   * @param {Copy} [taken] has just been merged with the live work, which makes both a part of `copy`
   */
  advance(copy, taken) {
    const merged = taken ? [taken.tag, this.live?.tag] : [];
    if (this.held.some(({ tag }) => merged.includes(tag)))
      this.held = [copy, ...this.held.filter(({ tag }) => !merged.includes(tag))];
    this.live = copy;
  }

  /** @param {Copy} copy */
  discard(copy) {
    this.held = this.held.filter(({ tag }) => tag !== copy.tag);
  }
}

/** Whether `whole` has all of `part`, from the same learner. @param {Copy} whole @param {Copy} part */
function includes(whole, part) {
  const [ours, theirs] = [savesIn(whole.text), Object.entries(savesIn(part.text))];
  return (
    learnerOf(whole) === learnerOf(part) &&
    theirs.length > 0 && // or it is damaged, and someone may yet repair it
    theirs.every(([key, saved]) => JSON.stringify(ours[key]) === JSON.stringify(saved))
  );
}
