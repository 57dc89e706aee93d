// One model with its table, its buttons and its pile.
import { html, nothing } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { icon } from "../core/icons.js";
import { _, decimal, ngettext } from "../core/words.js";
import { picture, token } from "./art.js";
import { cases } from "./cases.js";
import { modelForm } from "./form.js";
import { ceiling, eventCard, pileChart } from "./pile.js";

/** @typedef {import("./view.js").Bench} Bench */

const WATCH_MS = 1500; // at most, for all draws of one run
const DRAW_MS = 330;

/** @param {Bench} bench */
const pace = ({ last }) => Math.min(DRAW_MS, WATCH_MS / (last?.draws.length ?? 1));

/** What a screen reader hears after a change. @param {Bench} bench @param {boolean} wasWatched */
function spoken({ last, pile: { runs, event, measure } }, wasWatched) {
  const draws =
    wasWatched && last
      ? `${last.draws.map((face) => face.label).join(", ")}. ${measure}: ${last.value}.`
      : "";
  const share = event ? [event.words, event.share, event.exactly].filter(Boolean).join(": ") : "";
  return `${draws} ${ngettext("{n} run", "{n} runs", runs)}. ${share}`;
}

/**
 * Returns the function that draws the bench at this place.
 * @param {import("./view.js").Frame} frame
 * @param {number} place
 */
export function benchAt(frame, place) {
  const now = () => frame.view.benches[place];
  /** The earlier results, which are shown while a run is watched. @type {Bench | undefined} */
  let held;
  let [presses, isWatched, isBuilding, refusal] = [0, false, false, ""];

  /** Sends an intent, and shows a refusal beside the model, since the widget's top may be far away. @type {import("./view.js").Send} */
  async function send(intent, values = {}) {
    const { ok, error } = await frame.send(intent, { bench: place, ...values }, { quiet: true });
    refusal = error ?? "";
    if (ok && now()) frame.announce(intent === "build" ? now().sentence : spoken(now(), values.amount === 1));
    frame.redraw();
    return ok;
  }

  /** @param {number} amount */
  async function run(amount) {
    const press = ++presses;
    isWatched = amount === 1 && !frame.still;
    held = isWatched ? now() : undefined;
    isBuilding = false;
    if ((await send("run", { amount })) && isWatched) {
      await new Promise((resolve) =>
        setTimeout(resolve, pace(now()) * (now().last?.draws.length ?? 0) + 450),
      );
    }
    if (press === presses) held = undefined;
    frame.redraw();
  }

  /** @param {Bench} bench */
  function table(bench) {
    const { devices, last, pile } = bench;
    const draws = last?.draws.map(
      (face, n) =>
        html`${last.left_out && n === last.draws.length - 1 ? html`<span class="rh-lab-gap">…</span>` : nothing}${token(face, n)}`,
    );
    const result = last
      ? html`<div class="rh-lab-draws">${draws}</div>
          <div class="rh-lab-value" style="--rh-order:${last.draws.length}"><small>${pile.measure}</small>${last.value}</div>`
      : nothing;
    return keyed(
      pile.runs,
      html`<div class="rh-lab-felt" ?data-empty=${!last} ?data-many=${(last?.draws.length ?? 0) > 4} ?data-moving=${presses > 0 && !!last}
        style="--rh-pace:${isWatched ? pace(bench) : 0}ms"><div class="rh-lab-devices">${devices.map((device, n) => picture(device, last?.draws.at(n - devices.length)?.label))}</div>${result}</div>`,
    );
  }

  /** @param {Bench} bench */
  const buttons = ({ amounts }) =>
    html`<div class="rh-lab-amounts">${amounts.map(
      ([
        amount,
        ready,
      ]) => html`<button class="rh-primary" data-amount=${amount} aria-disabled=${!ready} @click=${() => run(amount)}
        aria-label=${amount === 1 ? nothing : _("Run it {n} times", { n: decimal(amount, 0) })}>
        ${amount === 1 ? _("Run it once") : `${decimal(amount, 0)}×`}</button>`,
    )}</div>`;

  const drawPile = pileChart(frame, send);
  const toggle = () => {
    isBuilding = !isBuilding;
    refusal = "";
    frame.redraw();
  };

  return (/** @type {import("./view.js").View} */ view) => {
    const bench = view.benches[place];
    const results = held ?? bench;
    const { pile } = results;
    const isOwn = view.kind === "lab";
    const others = view.one_scale
      ? view.benches.filter((other) => other !== bench && other.pile.runs >= 100)
      : [];
    const top = Math.max(...[results, ...(pile.runs >= 100 ? others : [])].map((each) => ceiling(each.pile)));
    const problem = html`<div role="alert">${refusal ? html`<p class="rh-lab-refusal">${refusal}</p>` : nothing}</div>`;
    return html`<section class="rh-lab-bench" aria-label=${_("Model {n}", { n: place + 1 })}>
      <div class="rh-lab-model"><div class="rh-lab-top" ?data-building=${isBuilding && !!bench.form}>
        <div class="rh-lab-sentence"><p>${bench.sentence}</p>
          ${bench.form ? html`<button data-do="change" aria-expanded=${isBuilding} @click=${toggle}>${icon(isBuilding ? "tick" : "dials")}${isBuilding ? _("Done") : _("Change")}</button>` : nothing}
          ${view.benches.length > 1 ? html`<button aria-label=${_("Remove {name}", { name: _("Model {n}", { n: place + 1 }) })} @click=${() => send("remove")}>×</button>` : nothing}
        </div>${isBuilding ? problem : nothing}
      </div>
      ${isBuilding && bench.form ? modelForm(bench.form, (change, value = "", where = {}) => send("build", { change, value, ...where })) : nothing}
      </div>
      <div class="rh-lab-sides">
        ${isOwn ? html`<div class="rh-lab-table">${table(bench)}${buttons(bench)}</div>` : nothing}
        <div class="rh-lab-results">
          <div class="rh-lab-count">
            <p><b>${ngettext("{n} run", "{n} runs", pile.runs)}</b>
              ${pile.runs > 1 ? html`<span>${_("Mean: {mean}", { mean: pile.mean })}</span>` : nothing}
              ${pile.exact?.mean ? html`<span data-line="exact">${_("Expected: {mean}", { mean: pile.exact.mean })}</span>` : nothing}</p>
            ${pile.runs && !view.fixed ? html`<button class="rh-lab-clear" title=${_("Start again")} aria-label=${_("Start again")} @click=${() => send("clear")}>${icon("reroll")}</button>` : nothing}
            ${view.offers_exact ? html`<button data-do="exact" aria-pressed=${!!pile.exact} @click=${() => send("exact", { on: !pile.exact })}><i></i>${_("Exact")}</button>` : nothing}
          </div>
          ${isBuilding ? nothing : problem}${drawPile(pile, top)}
          ${eventCard(results, send, isOwn && !pile.runs && !pile.exact)}
          ${pile.exact ? cases(pile.exact) : nothing}
        </div>
      </div>
    </section>`;
  };
}
