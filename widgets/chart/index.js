// Draws Vega-Lite with no network. When only the data changed it is swapped in place, so nothing flickers.
import { html, nothing } from "lit-html";
import ownEmbed from "vega-embed";
import { Frame } from "../core/frame.js";
import { _, language } from "../core/words.js";
import { translateAria } from "./aria.js";
import { wrappedTitle } from "./titles.js";
import "./chart.css";

/**
 * @typedef {object} View
 * @property {string[]} tabs
 * @property {number} tab
 * @property {string} spec as JSON, without its data
 * @property {string} datasets as JSON, by name
 * @property {string} description
 * @property {string} problem
 * @property {boolean} live
 */

// Each kernel sends its own copy of this bundle, and each copy of Vega would number its clip paths and
// gradients from 1. In one page those ids collide, so all charts draw with the first copy.
const page = /** @type {{ rollingHuckepackEmbed?: typeof ownEmbed }} */ (globalThis);
page.rollingHuckepackEmbed ??= ownEmbed;
const embed = page.rollingHuckepackEmbed;

const REST_MS = 500;
const MOST_SVG = 150_000;
// On an axis with a single value, as in an empty chart, Vega writes six decimals.
const SHORT_LABEL = String.raw`test(/[.,]\d{6}/, datum.label) ? replace(datum.label, /[.,]?0+(\D*)$/, '$1') : datum.label`;

/** How the page's language writes numbers, in Vega's terms. */
function numberFormat() {
  const parts = new Intl.NumberFormat(language()).formatToParts(1234567.5);
  const [decimal, thousands] = ["decimal", "group"].map(
    (sign) => parts.find(({ type }) => type === sign)?.value,
  );
  return { decimal, thousands, grouping: [3], currency: _("$#").split("#"), percent: "\u00a0%" };
}

/**
 * Defaults that follow the notebook's theme; a chart's own settings win.
 * @param {HTMLElement} root @returns {import("vega-lite").Config}
 */
function themed(root) {
  const style = getComputedStyle(root);
  const [ink, faint, line] = ["ink", "faint", "line"].map((name) => style.getPropertyValue(`--rh-${name}`));
  const labels = { labelColor: faint, titleColor: ink, labelFontSize: 11, titleFontSize: 12 };
  return {
    background: "transparent",
    font: style.fontFamily,
    title: { color: ink, subtitleColor: faint, fontSize: 14 },
    axis: { ...labels, domainColor: faint, tickColor: faint, gridColor: line, gridOpacity: 0.5 },
    axisQuantitative: { labelExpr: SHORT_LABEL },
    legend: labels,
    header: labels,
    text: { color: ink },
    rule: { color: ink },
    view: { stroke: null },
    // Marks with `style="ink"` stay visible in both themes.
    style: { ink: { color: ink } },
  };
}

/** Whether dice tumble beside the chart, which must not give away where they land. @param {HTMLElement} root */
const diceTumbleBeside = (root) =>
  root.isConnected && root.closest(".widget-hbox")?.querySelector("[data-step=tumble]");

/** @type {import("@anywidget/types").Render} */
function render({ model, el }) {
  /** @type {Frame<View>} */
  const frame = new Frame(model, el, "rh-chart");
  const canvas = Object.assign(document.createElement("div"), { className: "rh-chart-canvas" });
  /** @type {import("vega-embed").Result | undefined} */
  let shown;
  let resting = 0;
  let [shownLook, shownData, busy, behind] = ["", "", false, false];

  async function update() {
    const { spec, datasets } = frame.view;
    if (!spec || !canvas.clientWidth) return;
    const look = [spec, frame.dark, language(), canvas.clientWidth].join();
    if (shown && look === shownLook) {
      if (datasets === shownData) return;
      for (const [name, rows] of Object.entries(JSON.parse(datasets))) shown.view.data(name, rows);
      await shown.view.resize().runAsync();
    } else {
      canvas.style.minHeight = `${canvas.offsetHeight}px`; // or the page would jump in between
      shown?.finalize();
      shown = await embed(canvas, fitted({ ...JSON.parse(spec), datasets: JSON.parse(datasets) }), {
        actions: false,
        renderer: "svg",
        config: themed(frame.root),
        formatLocale: numberFormat(),
        logLevel: 1, // errors only: a chart without data yet is no cause for warnings
        tooltip: { theme: frame.dark ? "dark" : "light" },
      });
    }
    [shownLook, shownData] = [look, datasets];
    clearTimeout(resting);
    if (!frame.host.app) resting = setTimeout(keepBitmap, REST_MS);
  }

  /** Keeps a bitmap for the saved notebook, which a large SVG would swell; see widgets/notebook/snapshot.js. */
  async function keepBitmap() {
    /** @type {import("../notebook/snapshot.js").ChartSvg | null} */
    const svg = canvas.querySelector("svg");
    if (!svg || frame.signal.aborted) return;
    svg.bitmap = svg.innerHTML.length > MOST_SVG ? await shown?.view.toImageURL("png") : undefined;
  }

  /** The spec with its cell's width, since Vega-Lite follows only the window's. @param {import("vega-lite").TopLevelSpec & { width?: unknown }} spec */
  function fitted(spec) {
    if (spec.width !== "container") return spec;
    const autosize = spec.autosize ?? { type: "fit", contains: "padding" };
    const font = getComputedStyle(frame.root).fontFamily;
    const title = spec.title && wrappedTitle(spec.title, canvas.clientWidth - 12, font);
    return { ...spec, ...(title && { title }), width: canvas.clientWidth, autosize };
  }

  /** Draws the latest view. Updates that come meanwhile are drawn as one. */
  async function catchUp() {
    behind = true;
    if (busy) return;
    busy = true;
    while (behind && !frame.signal.aborted) {
      while (shown && diceTumbleBeside(frame.root)) await new Promise((go) => setTimeout(go, 100));
      behind = false;
      await update().catch((error) => {
        shownLook = "";
        frame.complain(_("This chart cannot be drawn: {cause}", { cause: error.message }));
      });
    }
    busy = false;
  }

  frame.onClose(translateAria(canvas, () => !!frame.view.description));

  const resized = new ResizeObserver(() => requestAnimationFrame(catchUp));
  resized.observe(canvas);
  frame.onClose(() => {
    resized.disconnect();
    shown?.finalize();
  });

  return frame.start((view) => {
    frame.body.classList.toggle("rh-card", view.live);
    frame.root.classList.add("rh-chart-root");
    const tabs = view.tabs.map(
      (title, tab) =>
        html`<button aria-pressed=${tab === view.tab} @click=${() => frame.send("tab", { tab })}>${title}</button>`,
    );
    frame.draw(html`
      ${tabs.length > 1 ? html`<div class="rh-chart-tabs">${tabs}</div>` : nothing}
      <div role="alert">${view.problem ? html`<div class="rh-problem">${view.problem}</div>` : nothing}</div>
      <div class="rh-chart-figure" role="figure" tabindex="0" aria-label=${view.description || _("Chart")}
        ?hidden=${!view.spec}>${canvas}</div>`);
    catchUp();
  });
}

export default { render };
