// The pile of results, on which an event is marked by dragging, and that event's share.
import { html, nothing, svg } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { _, decimal, ngettext, percent } from "../core/words.js";
import { typed } from "./form.js";

/** @typedef {import("./view.js").Pile} Pile @typedef {import("./view.js").Bench} Bench */

const FEWEST_BLOCKS = 8; // that the chart has room for
const MOST_BLOCKS = 25; // in one pile; more become a bar

/** The share at the top of the chart. @param {Pile} pile */
export function ceiling({ bins, runs }) {
  const highest = Math.max(...bins.map((bin) => Math.max(bin.count / (runs || 1), bin.chance ?? 0)));
  return Math.max(1.12 * highest, runs ? FEWEST_BLOCKS / runs : 0) || 1;
}

/** Round heights for the chart's lines. @param {number} top */
function levels(top) {
  const unit = 10 ** Math.floor(Math.log10(top / 2));
  const step = [5, 2, 1].map((n) => n * unit).find((each) => top / each >= 2) ?? unit;
  return Array.from({ length: Math.floor(top / step) }, (_each, n) => (n + 1) * step);
}

/**
 * Returns the function that draws a pile.
 * @param {import("./view.js").Frame} frame
 * @param {import("./view.js").Send} send
 */
export function pileChart(frame, send) {
  /** The bins between which a finger has moved. @type {number[] | undefined} */
  let dragged;
  return (/** @type {Pile} */ { bins, runs, measure }, /** @type {number} */ top) => {
    const under = (/** @type {EventOn<HTMLElement, PointerEvent>} */ { currentTarget, clientX }) => {
      const { left, width } = currentTarget.getBoundingClientRect();
      return Math.max(0, Math.min(bins.length - 1, Math.floor(((clientX - left) / width) * bins.length)));
    };
    const drag = (/** @type {number[] | undefined} */ span) => {
      dragged = span;
      frame.redraw();
    };
    const down = (/** @type {EventOn<HTMLElement, PointerEvent>} */ event) => {
      if (event.button) return;
      event.currentTarget.setPointerCapture(event.pointerId);
      drag([under(event), under(event)]);
    };
    const up = async () => {
      if (!dragged) return;
      await send("mark", {
        low: bins[Math.min(...dragged)].ends[0],
        high: bins[Math.max(...dragged)].ends[1],
      });
      drag(undefined);
    };
    const inBlocks = runs > 0 && top * runs <= MOST_BLOCKS;
    const longest = Math.max(...bins.map((bin) => bin.tick.length));
    const every = (/** @type {number} */ room) =>
      [1, 2, 5, 10, 20].find((n) => (bins.length * (longest + 1)) / n <= room) ?? 25;
    const columns = bins.map((bin, n) => {
      const inside = dragged ? Math.min(...dragged) <= n && n <= Math.max(...dragged) : bin.inside;
      const height = bin.count / (runs || 1) / top;
      return html`<div class="rh-lab-bin" ?data-inside=${inside} title="${bin.label}: ${decimal(bin.count, 0)}">
        <div class="rh-lab-shaft">
          <i ?data-some=${bin.count > 0} style="height:${100 * height}%;--rh-blocks:${bin.count || 1};--rh-marked:${(100 * bin.marked) / (bin.count || 1)}%"></i>
          ${bin.chance && (bins.length < 20 || bin.chance > top / 500) ? html`<b style="bottom:${(100 * bin.chance) / top}%"></b>` : nothing}
        </div>
        <span ?data-wide=${n % every(64) === 0} ?data-narrow=${n % every(36) === 0}>${bin.tick}</span>
      </div>`;
    });
    const lines = levels(inBlocks ? top * runs : top).map(
      (level) => html`<div style="bottom:${(100 * level) / (inBlocks ? top * runs : top)}%">
        <span>${inBlocks ? decimal(level, 0) : percent(level, top < 0.02 ? 1 : 0)}</span></div>`,
    );
    const rows = bins.filter((bin) => bin.count || bin.chance);
    return html`<div class="rh-lab-chart" ?data-blocks=${inBlocks} aria-hidden="true">
        <div class="rh-lab-levels">${rows.length ? lines : html`<p>${_("The results pile up here.")}</p>`}</div>
        <div class="rh-lab-bins" @pointerdown=${down} @pointerup=${up} @pointercancel=${() => drag(undefined)}
          @pointermove=${(/** @type {EventOn<HTMLElement, PointerEvent>} */ event) => event.buttons && dragged && drag([dragged[0], under(event)])}>${columns}</div>
        <div class="rh-lab-measure">${measure}</div>
      </div>
      <ul class="rh-unseen" aria-label=${measure}>${rows.map(
        (bin) =>
          html`<li>${bin.label}: ${ngettext("{n} run", "{n} runs", bin.count)}${
            bin.chance ? `, ${_("exactly {chance}", { chance: percent(bin.chance, 2) })}` : ""
          }</li>`,
      )}</ul>`;
  };
}

/** How the share has settled, over an axis on which each step is ten times as many runs. @param {Bench} bench */
function settling({ settling: points = [], guess, pile: { event } }) {
  if (!points.length) return nothing;
  const [runs, share] = points[points.length - 1];
  const guessed = guess?.is_marked ? guess.percent / 100 : null;
  const top = Math.min(1, Math.max(2.5 * share, 1.2 * (guessed ?? 0), 1.2 * (event?.chance ?? 0))) || 1;
  const x = (/** @type {number} */ n) => 40 + (250 * Math.log(n)) / Math.log(Math.max(runs, 10));
  const y = (/** @type {number} */ value) => 66 - 58 * Math.min(1, value / top);
  const level = (/** @type {number | null | undefined} */ value, /** @type {string} */ name) =>
    typeof value === "number" ? svg`<path data-line=${name} d="M40 ${y(value)}H290"/>` : nothing;
  const tens = [1, 10, 100, 1000, 100000].filter((n) => n <= Math.max(runs, 10));
  return html`<svg class="rh-lab-settling" viewBox="0 0 316 84" role="img" aria-label=${_("How the share has settled")}>
    <path data-line="axis" d="M40 8V66H290"/>${level(guessed, "guess")}${level(event?.chance, "exact")}
    <polyline points=${points.map(([n, value]) => `${x(n)},${y(value)}`).join(" ")}/>
    <circle cx=${x(runs)} cy=${y(share)} r="4"/>
    <text x="36" y="12" text-anchor="end">${percent(top, top < 0.05 ? 1 : 0)}</text><text x="36" y="68" text-anchor="end">0</text>
    ${tens.map((n) => svg`<text x=${x(n)} y="80" text-anchor="middle">${decimal(n, 0)}</text>`)}
  </svg>`;
}

/**
 * The marked event: its ends to type, a guess before the first run, and then its share.
 * @param {Bench} bench
 * @param {import("./view.js").Send} send
 * @param {boolean} mayGuess
 */
export function eventCard(bench, send, mayGuess) {
  const { guess, pile } = bench;
  const { event, runs } = pile;
  const end = (/** @type {number} */ side, /** @type {string} */ name) =>
    html`<label>${name} ${typed(event?.ends[side] ?? "", name, (text) => send("end", { side, typed: text }))}</label>`;
  const own = guess?.is_marked ? guess.percent : undefined;
  const echo = (
    /** @type {EventOn<HTMLInputElement & { nextElementSibling: HTMLOutputElement }>} */ { target },
  ) => {
    target.nextElementSibling.value = percent(target.valueAsNumber / 100);
  };
  const guessing =
    () => html`<label class="rh-lab-guess"><b>${_("Guess first: how often will you get {event}?", { event: event?.words })}</b>
    <input type="range" .value=${String(own ?? 50)} aria-valuetext=${percent((own ?? 50) / 100)} @input=${echo}
      @pointerup=${(/** @type {EventOn<HTMLInputElement>} */ { target }) => send("guess", { percent: target.valueAsNumber })}
      @change=${(/** @type {EventOn<HTMLInputElement>} */ { target }) => send("guess", { percent: target.valueAsNumber })}>
    <output aria-hidden="true" .value=${live(own === undefined ? "?" : percent(own / 100))}></output></label>`;
  const figures = html`<div class="rh-lab-figures">
    ${event && runs ? html`<p><strong>${event.share}</strong> ${_("{hits} of {runs} gave {event}.", { event: event.words, hits: decimal(event.hits, 0), runs: decimal(runs, 0) })}</p>` : nothing}
    ${guess ? html`<p data-line="guess">${_("Your guess for {event}: {share}", { event: guess.words, share: percent(guess.percent / 100) })}</p>` : nothing}
    ${event?.exactly ? html`<p data-line="exact">${_("Exact chance: {chance}", { chance: event.exactly })}</p>` : nothing}
  </div>`;
  const hint =
    runs || !mayGuess
      ? _("Drag over the numbers to mark an event.")
      : _("What do you bet on? Drag over the numbers.");
  return html`<div class="rh-lab-event" ?data-marked=${!!event}>
    <div class="rh-lab-ends" role="group" aria-label=${_("Event")}>
      <b>${event ? _("Event") : hint}</b>
      <span>${end(0, _("from"))}${end(1, _("to"))}
        ${event ? html`<button aria-label=${_("Mark nothing")} @click=${() => send("mark")}>×</button>` : nothing}</span>
    </div>
    ${event && mayGuess ? guessing() : event ? html`<div class="rh-lab-share">${figures}${settling(bench)}</div>` : nothing}
  </div>`;
}
