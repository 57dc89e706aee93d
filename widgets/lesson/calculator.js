// The calculator for the binomial and the normal distribution. The kernel works out all that it shows.
import { html, nothing, svg } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { _, language } from "../core/words.js";
import "./calculator.css";

/**
 * @typedef {{ normal: boolean, n: string, p: string, mean: string, sigma: string, region: string, first: string,
 *   second: string, reverse: boolean, chance: string, bell: boolean }} Entries
 * @typedef {{ summary: string, left: number, right: number, ticks: [number, string][], step: number,
 *   bars: number[][], curve: number[][], shaded: number[][], lines: string[], table: string[][] }} Display
 * @typedef {Pick<import("../core/frame.js").Frame, "send" | "redraw">} Line
 */

const TYPING_MS = 250;

/** @param {Display} display @param {string} clip the id of the shaded part */
function picture({ left, right, bars, curve, shaded }, clip) {
  const top = 1.04 * Math.max(...[...bars, ...curve].map(([, height]) => height));
  const x = (/** @type {number} */ value) => (100 * (value - left)) / (right - left);
  const y = (/** @type {number} */ height) => 100 - (100 * height) / top;
  const half = bars.length > 130 ? 0.5 : 0.43;
  const bell = curve.map(([at, height]) => `${x(at)},${y(height)}`).join(" ");
  const shape = bars.length
    ? bars.map(([k, height]) => `M${x(k - half)},100V${y(height)}H${x(k + half)}V100z`).join("")
    : `M0,100 ${bell} 100,100z`;
  const spans = shaded.map(([a, b]) => svg`<rect x=${x(a)} width=${x(b) - x(a)} height="100"/>`);
  return html`<svg viewBox="0 0 100 100" preserveAspectRatio="none">
    <clipPath id=${clip}>${spans}</clipPath>
    <g clip-path="url(#${clip})"><rect width="100" height="100"/></g>
    <path d=${shape}/><path data-shaded d=${shape} clip-path="url(#${clip})"/><polyline points=${bell}/></svg>`;
}

/** Returns the function that draws one calculator. @param {Line} frame */
export function calculator(frame) {
  /** @type {Entries | undefined} */
  let entries;
  /** @type {Display | undefined} */
  let display;
  let [refusal, spokenIn, busy, timer] = ["", "", false, 0];
  /** The bound that the pointer holds. @type {"first" | "second" | undefined} */
  let held;
  const clip = `rh-shaded-${Math.random().toString(36).slice(2)}`;

  /** Asks the kernel to calculate, one request at a time, so that a drag piles none up. */
  async function ask() {
    if (busy) return;
    busy = true;
    const sent = entries;
    /** @type {import("../core/frame.js").Answer<{ entries: Entries, display: Display }>} */
    const { reply, error = "" } = await frame.send("calculate", { entries }, { quiet: true });
    busy = false;
    if (sent !== entries) return void ask();
    entries ??= reply?.entries;
    [display, refusal] = [reply?.display ?? display, error];
    frame.redraw();
  }
  /** @param {Partial<Entries>} changed */
  function change(changed, wait = 0) {
    entries = /** @type {Entries} */ ({ ...entries, ...changed });
    if (entries.region === "exactly" && (entries.normal || entries.reverse)) entries.region = "at_most";
    clearTimeout(timer);
    timer = window.setTimeout(ask, wait);
    frame.redraw();
  }

  /** @param {Entries} now @param {Display} shown */
  function draw(now, shown) {
    const { left, right, step } = shown;
    const hasTwo = ["between", "outside"].includes(now.region);
    /** @param {keyof Entries} name @param {string} sign @param {string} meaning */
    const box = (name, sign, meaning) => html`<label><span><b>${sign}</b> ${meaning}</span>
      <input name=${name} maxlength="60" autocomplete="off" autocapitalize="off" spellcheck="false" .value=${live(now[name])}
        @input=${(/** @type {EventOn<HTMLInputElement>} */ event) => change({ [name]: event.target.value }, TYPING_MS)}></label>`;
    /** @param {string} label @param {"normal" | "reverse"} name @param {string[]} options for false and true */
    const either = (label, name, options) => html`<div class="rh-row" role="group" aria-label=${label}>
      ${options.map(
        (option, on) => html`<button type="button" class="rh-option" aria-pressed=${now[name] === !!on}
          @click=${() => now[name] === !!on || change({ [name]: !!on, ...(name === "normal" && { first: "", second: "" }) })}>${option}</button>`,
      )}</div>`;
    const sign = now.normal ? "x" : "k";
    const regions = [
      ["at_most", `X ≤ ${sign}`, _("at most")],
      ["at_least", `X ≥ ${sign}`, _("at least")],
      ...(now.normal || now.reverse ? [] : [["exactly", "X = k", _("exactly")]]),
      ["between", "a ≤ X ≤ b", _("between")],
      ["outside", "X ≤ a, X ≥ b", _("both tails")],
    ].map(
      ([region, signs, words]) =>
        html`<option value=${region} .selected=${live(region === now.region)}>${words}: ${signs}</option>`,
    );
    const bounds = hasTwo
      ? [box("first", "a", _("lower bound")), box("second", "b", _("upper bound"))]
      : box("first", sign, _("bound"));

    /** Sets a bound in the picture: of two, the one on that side of the region's middle. @param {EventOn<HTMLElement, PointerEvent>} event */
    function point(event) {
      if (now.reverse || (event.type === "pointermove" && !(held && event.buttons))) return;
      const area = event.currentTarget.getBoundingClientRect();
      const at =
        left + (right - left) * Math.min(Math.max((event.clientX - area.left) / area.width, 0.001), 0.999);
      if (event.type === "pointerdown") {
        const edges = shown.shaded.flat().slice(...(now.region === "outside" ? [1, 3] : [0]));
        const middle = edges.length === 2 ? (edges[0] + edges[1]) / 2 : (left + right) / 2;
        held = hasTwo && at > middle ? "second" : "first";
        event.currentTarget.setPointerCapture(event.pointerId);
      }
      const digits = { useGrouping: false, maximumFractionDigits: 6 };
      const text = (Math.round(at / step) * step + 0).toLocaleString(language(), digits);
      if (held && text !== now[held]) change({ [held]: text });
    }

    const ticks = shown.ticks.map(
      ([at, label]) => html`<span style="left: ${(100 * (at - left)) / (right - left)}%">${label}</span>`,
    );
    const [heads, ...rows] = refusal ? [] : shown.table;
    const table = html`<details class="rh-reminder"><summary>${_("Table of values")}</summary><div class="rh-prose"><table>
      <tr>${heads?.map((head) => html`<th scope="col">${head}</th>`)}</tr>
      ${rows.map(([k, ...row]) => html`<tr><th scope="row">${k}</th>${row.map((cell) => html`<td>${cell}</td>`)}</tr>`)}
      </table></div></details>`;
    const [result, ...further] = shown.lines;
    const advice = now.reverse
      ? _("Type the region's chance.")
      : _("Type a bound, or pick it in the picture.");
    const said = result
      ? html`<p><strong>${result}</strong></p>${further.map((line) => html`<p>${line}</p>`)}`
      : html`<p>${advice}</p>`;
    return html`<div class="rh-calculator">
      <div class="rh-stack">
        ${either(_("Distribution"), "normal", [_("Binomial"), _("Normal")])}
        <div class="rh-boxes">${
          now.normal
            ? [box("mean", "μ", _("mean")), box("sigma", "σ", _("standard deviation"))]
            : [box("n", "n", _("tries")), box("p", "p", _("chance of a hit"))]
        }</div>
        ${either(_("What to find"), "reverse", [_("Find the chance"), _("Find the bound")])}
        <div class="rh-boxes">
          <label data-wide><span>${_("Region")}</span>
            <select @change=${(/** @type {EventOn<HTMLSelectElement>} */ event) => change({ region: event.target.value })}>${regions}</select></label>
          ${now.reverse ? box("chance", "P", _("chance of the region")) : bounds}
        </div>
      </div>
      <div class="rh-stack">
        <div class="rh-result" role="status">${refusal ? html`<p class="rh-refusal">${refusal}</p>` : said}</div>
        <div class="rh-distribution" role="img" aria-label=${_("The distribution, with the region shaded")}
          ?data-stale=${!!refusal} @pointerdown=${point} @pointermove=${point}>${picture(shown, clip)}${ticks}</div>
        <p class="rh-faint">${refusal ? "" : shown.summary}</p>
        ${
          now.normal
            ? nothing
            : html`<label class="rh-check"><input type="checkbox" .checked=${live(now.bell)}
                @change=${() => change({ bell: !now.bell })}>${_("Lay the bell over the bars")}</label>`
        }
        ${heads ? table : nothing}
      </div>
    </div>`;
  }

  return () => {
    if (spokenIn !== language()) ask();
    spokenIn = language();
    return entries && display
      ? draw(entries, display)
      : html`<p class="rh-faint">${refusal || _("Working…")}</p>`;
  };
}

/** A calculator that is folded away below an exercise. @param {Line} frame */
export function calculatorAtHand(frame) {
  const draw = calculator(frame);
  let wanted = false;
  function open() {
    wanted = true;
    frame.redraw();
  }
  return () => html`<details class="rh-reminder" @toggle=${open}><summary>${_("Probability calculator")}</summary>
    ${wanted ? draw() : nothing}</details>`;
}

/** @type {import("../core/frame.js").Kind<{ waiting: string }>} */
export function calculatorAlone(frame) {
  const draw = calculator(frame);
  return (view) => (view.waiting ? nothing : draw());
}
