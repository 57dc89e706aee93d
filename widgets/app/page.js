// A page of the app or the site: one section at a time, its strip of progress, and the notice about the line.
// The other half is rolling_huckepack/pages/page.py.
import { html, nothing, render } from "lit-html";
import { icon } from "../core/icons.js";
import { _ } from "../core/words.js";
import { Models, same } from "./models.js";
import { markup, part, view } from "./views.js";

/**
 * @typedef {{ number: number, blocks: import("./models.js").Block[], beside: string[], before: number }} Section
 * @typedef {{ paused: boolean, limit: number | null, summons: number, path: string }} Held
 * @typedef {import("./models.js").News & { host?: object, problem?: string, section?: Section,
 *   progress?: [number, number][], commented?: number[], held?: Held }} PageEvent what Python tells a page
 * @typedef {{ home?: string, summons?: number, titles: string[], words: import("../core/words.js").Words,
 *   texts?: string[][] }} Settings
 * @typedef {{ opened(): void, heard(event: PageEvent): void, dropped(): void, changed(state: string): void }} Listener
 * @typedef {{ send(message: unknown): boolean, connect(): void }} Line the way to Python
 */

const SLOW_MS = 400;
export const element = (/** @type {string} */ id) => /** @type {HTMLElement} */ (document.getElementById(id));

const dark = matchMedia("(prefers-color-scheme: dark)");
const tellTheme = () => (document.body.dataset.jpThemeLight = String(!dark.matches));
dark.addEventListener("change", tellTheme);

/**
 * Draws the page and keeps it up to date, until `signal` aborts.
 * @param {Settings} settings @param {(listener: Listener) => Line} connect @param {AbortSignal} signal
 */
export function openPage({ home, summons = 0, titles, words, texts }, connect, signal) {
  tellTheme();
  /** @type {Section | undefined} */
  let shown;
  /** @type {[number, number][]} */
  let progress = [];
  /** @type {number[]} the other sections with an unread comment */
  let commented = [];
  /** How the teacher holds this page. @type {Held} */
  let held = { paused: false, limit: null, summons, path: "" };
  let [life, problem, state, slow] = [new AbortController(), "", "open", 0];

  const models = new Models((message) => line.send(message), { words });
  const line = connect({
    opened: ask,
    dropped: () => models.giveUp(),
    changed(now) {
      state = now;
      drawNotice();
    },
    heard(event) {
      if (event.host) models.shared.host = event.host;
      if (event.problem) problem = event.problem;
      const turned = event.section && !same(event.section, shown);
      if (turned) life.abort();
      // A new line names all that is to be seen, and what it leaves out is gone.
      const stale =
        event.host && event.section ? [...models.byId.keys()].filter((id) => !event.models?.[id]) : undefined;
      models.take({ gone: stale, ...event });
      if (turned && event.section) show(event.section);
      if (event.section) {
        if (titles.length > 1) history.replaceState(null, "", `#${event.section.number + 1}`);
        clearTimeout(slow);
        element("loading").hidden = true;
      }
      progress = event.progress ?? progress;
      commented = event.commented ?? commented;
      if (event.held) obey(event.held);
      if (event.progress || event.commented || event.held || turned) drawStrip();
      if (event.problem) drawNotice();
    },
  });
  addEventListener("hashchange", ask, { signal });
  addEventListener("rh-show", (event) => line.send({ show: event.detail }), { signal });
  signal.addEventListener("abort", () => {
    life.abort();
    clearTimeout(slow);
  });
  if (texts) ask();

  /** Asks for the section in the address, or else for the one where this student was. */
  function ask() {
    const number = /^#\d+$/.test(location.hash)
      ? Number(location.hash.slice(1)) - 1
      : (shown?.number ?? null);
    clearTimeout(slow);
    if (line.send({ show: number })) slow = setTimeout(() => (element("loading").hidden = false), SLOW_MS);
    else if (texts) showText(texts, Math.max(0, Math.min(number ?? 0, texts.length - 1)));
  }

  /** Shows a section's text until Python is there. @param {string[][]} all @param {number} number */
  function showText(all, number) {
    life.abort();
    show({ number, blocks: all[number].map((html) => ({ html })), beside: [], before: 0 });
    drawStrip();
  }

  /** @param {Held} now */
  function obey(now) {
    if (now.summons > held.summons) location.assign(home + now.path);
    held = now;
    element("paused").hidden = !now.paused;
    for (const id of ["strip", "section", "onward"]) element(id).inert = now.paused;
  }

  /** @param {Section} section */
  function show(section) {
    life = new AbortController();
    const [main, moved] = [element("section"), shown && shown.number !== section.number];
    const draw = (/** @type {string} */ id) => view(models, id, life.signal);
    const blocks = section.blocks.map(({ html = "", model }) =>
      model ? draw(model) : markup("app-text", html),
    );
    const beside = section.beside.length ? [part("app-beside", ...section.beside.map(draw))] : [];
    const above = blocks.splice(0, section.before); // on a phone, the board comes just before its questions
    main.style.minHeight = moved ? "" : `${main.offsetHeight}px`; // the same section, made anew, must not jump
    main.replaceChildren(
      part("app-split", part("app-blocks", ...above), ...beside, part("app-blocks", ...blocks)),
    );
    shown = section;
    if (moved) {
      scrollTo(0, 0);
      main.focus({ preventScroll: true });
    }
  }

  function drawStrip() {
    if (titles.length < 2 || !shown) return;
    const [now, last] = [shown.number, held.limit ?? Infinity];
    const items = titles.map((title, number) => {
      const [done, all] = progress[number] ?? [0, 0];
      const tasks = all ? _("{done} of {all} done", { done, all }) : "";
      const label = [`${number + 1}. ${title}`, tasks].filter(Boolean).join(", ");
      if (number > last) return html`<li><a title=${label}>${icon("lock")} <span>${title}</span></a></li>`;
      return html`<li><a href="#${number + 1}" aria-current=${number === now ? "step" : nothing} title=${label}
      aria-label=${label} style="--done: ${all ? (100 * done) / all : 0}%"
      ><b>${all && done === all ? "✓" : number + 1}</b> <span>${title}</span></a></li>`;
    });
    const news = commented
      .filter((number) => number <= last && number < titles.length)
      .map(
        (number) =>
          html`<p><a href="#${number + 1}">${_("Read your teacher's comment in “{title}”", { title: titles[number] })}</a></p>`,
      );
    render(html`<ol>${items}</ol>`, element("strip"));
    render(news, element("commented"));
    const back = html`<a href="#${now}" rel="prev">← ${_("Back")}</a>`;
    const onward = html`<a href="#${now + 2}" rel="next" class="app-primary">${titles[now + 1]} →</a>`;
    const next = now < last ? onward : html`<p>${_("Up to here for now. Your teacher opens the rest.")}</p>`;
    render([now ? back : html`<span></span>`, now + 1 < titles.length ? next : nothing], element("onward"));
  }

  function drawNotice() {
    const dismiss = () => {
      problem = "";
      drawNotice();
    };
    /** @type {Record<string, unknown>} */
    const notices = {
      open: problem && html`${problem} <button aria-label=${_("Close")} @click=${dismiss}>×</button>`,
      lost: _("No connection to the server. Your work is safe there, and this page keeps trying."),
      blocked: _(
        "This network blocks the live connection (WebSocket) that the games need. Tell your teacher.",
      ),
      resting: html`${_("You have too many pages open, so this one is resting.")}
      <button @click=${() => line.connect()}>${_("Go on here")}</button>`,
    };
    const notice = notices[state];
    render(notice ? html`<div data-line=${state}>${notice}</div>` : nothing, element("notice"));
  }
}
