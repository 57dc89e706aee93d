// The static site. Each page is a file of its own, and a link swaps it in, so that Python stays loaded.
import { element, openPage } from "../app/page.js";
import { setWords } from "../core/words.js";
import { Line } from "./line.js";
import { Menu, whoseTurn } from "./menu.js";
import { Platform } from "./scorm.js";
import { note } from "./store.js";
import { followLink } from "./task.js";

/** @typedef {import("../app/page.js").Settings & import("./line.js").Place & { root: string, release: string, scorm?: { core: number } }} Settings */

/** @param {Document} page @returns {Settings} */
const settingsOf = (page) => JSON.parse(page.getElementById("settings")?.textContent ?? "{}");
const pathOf = (/** @type {URL | Location} */ address) => address.pathname + address.search;

const { release, scorm } = settingsOf(document);
const root = new URL("..", import.meta.url).href;
const platform = scorm && new Platform(scorm.core);
const person = platform?.person ?? whoseTurn();
const line = new Line(person);
const menu = new Menu(line, { takesTurns: !platform });
let [life, shown] = [new AbortController(), pathOf(location)];

/** @type {Map<string, import("../core/words.js").Words>} */
const catalogues = new Map();

/** @param {string} code */
async function wordsIn(code) {
  /** @type {import("../core/words.js").Words} */
  const words =
    catalogues.get(code) ?? (await (await fetch(new URL(`words-${code}.json`, import.meta.url))).json());
  catalogues.set(code, words);
  return words;
}

/** Starts the page that is in the document. @param {import("../core/words.js").Words} words */
function enter(words) {
  const settings = settingsOf(document);
  setWords(words);
  menu.attach();
  followLink(settings.name === null, life.signal);
  if (settings.name === null) return line.open(settings);
  const section = note(`section ${person} ${settings.name}`);
  if (!location.hash && section.get()) history.replaceState(null, "", section.get());
  addEventListener("hashchange", () => section.set(location.hash), { signal: life.signal });
  return openPage(
    { ...settings, words },
    (page) => line.open(settings, platform?.follow(page, line) ?? page),
    life.signal,
  );
}

/** Swaps in the page that the address names. Whatever is not a page of this release is left to the browser. */
async function follow() {
  const path = pathOf(location);
  if (path === shown) return;
  shown = path;
  try {
    const page = new DOMParser().parseFromString(await (await fetch(path)).text(), "text/html");
    if (settingsOf(page).release !== release) return location.reload();
    const words = await wordsIn(settingsOf(page).language);
    if (shown !== path) return;
    life.abort();
    life = new AbortController();
    element("parts").replaceWith(/** @type {HTMLElement} */ (page.getElementById("parts")));
    document.body.replaceWith(page.body);
    document.title = page.title;
    document.documentElement.lang = page.documentElement.lang;
    scrollTo(0, 0);
    enter(words);
    (document.querySelector("main") ?? document.body).focus({ preventScroll: true });
  } catch {
    location.reload();
  }
}

addEventListener("popstate", follow);
addEventListener("click", (event) => {
  const link = event.composedPath().find((node) => node instanceof HTMLAnchorElement);
  const isPlain = !(
    event.defaultPrevented ||
    event.ctrlKey ||
    event.metaKey ||
    event.shiftKey ||
    event.altKey
  );
  if (!link || !isPlain || link.target || !link.href.startsWith(root) || !link.pathname.endsWith(".html"))
    return;
  if (pathOf(new URL(link.href)) === shown) return;
  event.preventDefault();
  history.pushState(null, "", link.href);
  follow();
});

/** Fetches the rest of the site, and keeps all of it for use without a network. */
async function keepOffline() {
  await line.work.python.fetchAhead();
  if (platform) return; // its files are the platform's to keep
  // A browser has no service workers for a site without HTTPS, and some have none in a private window.
  await navigator.serviceWorker
    ?.register(`${root}offline.js`)
    .then((found) => found.update())
    .catch(() => {});
  const registration = await navigator.serviceWorker?.ready;
  registration?.active?.postMessage(release);
  menu.isOffline = Boolean(registration);
  menu.draw();
}

// A first visit has better things to fetch before its first page stands.
addEventListener(
  "site-ready",
  () => setTimeout(keepOffline, navigator.serviceWorker?.controller ? 0 : 3000),
  { once: true },
);
enter(await wordsIn(settingsOf(document).language));
