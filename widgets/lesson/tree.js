// A tree: choose a knot, let branches grow from it, and write a number on each.
import { html, nothing, svg } from "lit-html";
import { repeat } from "lit-html/directives/repeat.js";
import { _, decimal } from "../core/words.js";
import { diagram, entering } from "./diagrams.js";

/**
 * @typedef {[path: number[], label: string]} Branch the path lists places among the names
 * @typedef {import("./diagrams.js").Question<Branch[]> & { names: string[], stages: number, total: number | null }} View
 */

/** @param {number[]} path @param {number[]} start */
const begins = (path, start) => start.every((name, stage) => path[stage] === name);
/** @param {number[]} one @param {number[]} other */
const same = (one, other) => one.length === other.length && begins(one, other);

/** @param {import("./diagrams.js").Holder<View>} frame */
export function tree(frame) {
  /** @type {number[]} */
  let chosen = [];
  /** @param {number[]} path */
  function choose(path) {
    chosen = path;
    frame.redraw();
  }
  /** @param {View} view @param {Branch[]} branches @param {(tree: Branch[]) => void} change @param {() => void} check */
  function draw(view, branches, change, check) {
    if (!branches.some(([path]) => same(path, chosen))) chosen = [];
    /** @param {number[]} path */
    const called = (path) => path.map((name) => view.names[name]).join(" → ") || _("Start");
    /** @param {number[]} fork */
    const after = (fork) =>
      branches
        .filter(([path]) => same(path.slice(0, -1), fork))
        .sort(([one], [other]) => one[fork.length] - other[fork.length]);
    /** @param {number[]} fork @returns {number} how many lines it takes */
    const ends = (fork) => after(fork).reduce((sum, [path]) => sum + ends(path), 0) || 1;

    /** @param {number[]} path @param {unknown} words */
    const knot = (
      path,
      words,
    ) => html`<button class="rh-knot" aria-pressed=${!view.done && same(path, chosen)}
      aria-label=${path.length ? called(path) : nothing} @click=${() => choose(path)}>${words}</button>`;

    /** @param {Branch} branch @returns {unknown} */
    function limb([path, label]) {
      const write = (/** @type {EventOn<HTMLInputElement>} */ event) =>
        change(branches.map((other) => (same(other[0], path) ? [path, event.target.value] : other)));
      const asks = view.total
        ? _("How many: {path}", { path: called(path) })
        : _("Chance: {path}", { path: called(path) });
      return html`<div class="rh-limb" style="--ends: ${ends(path)}"><div class="rh-twig" ?data-counts=${!!view.total}>
        <input aria-label=${asks} placeholder="?" maxlength="60" autocomplete="off" autocapitalize="off"
          spellcheck="false" .value=${label} ?readonly=${view.done} @input=${write}>
        ${knot(path, view.names[path[path.length - 1]])}</div>${fork(path)}</div>`;
    }

    /** @param {number[]} from */
    function fork(from) {
      const limbs = after(from);
      if (!limbs.length) return nothing;
      let above = 0;
      const lines = limbs.map(([path]) => {
        above += ends(path);
        return svg`<line x1="0" y1=${ends(from) / 2} x2="1" y2=${above - ends(path) / 2}/>`;
      });
      return html`<svg class="rh-fork" viewBox="0 0 1 ${ends(from)}" preserveAspectRatio="none" aria-hidden="true">${lines}</svg>
        <div class="rh-limbs">${repeat(limbs, ([path]) => String(path), limb)}</div>`;
    }

    const offers = view.names.map((name, place) => {
      const path = [...chosen, place];
      const no = path.length > view.stages || branches.some(([other]) => same(other, path));
      return html`<button aria-disabled=${no} @click=${() => no || change([...branches, [path, ""]])}>+ ${name}</button>`;
    });
    const cut = () => chosen.length && change(branches.filter(([path]) => !begins(path, chosen)));
    const tools = html`<p class="rh-faint">${_("Tap a node of the tree, and add its branches.")}
        <b aria-live="polite">${_("Chosen: {path}", { path: called(chosen) })}</b></p>
      <div class="rh-row">${offers}
        <button aria-disabled=${!chosen.length} @click=${cut}>${_("Cut it off")}</button></div>`;
    return html`${view.done ? nothing : tools}
      <div class="rh-tree" role="group" aria-label=${_("Your tree")} @keydown=${entering(check)}>
        <div class="rh-limb" style="--ends: ${ends([])}">
          ${knot([], view.total ? decimal(view.total, 0) : _("Start"))}${fork([])}</div>
      </div>`;
  }
  return diagram(frame, draw);
}
