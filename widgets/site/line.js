// The way from the open page to Python, in place of the app's websocket. It also says what Python is doing.
import { html, nothing, render } from "lit-html";
import { element } from "../app/page.js";
import { _ } from "../core/words.js";
import { Stopped } from "./python.js";
import { Work } from "./work.js";

/** @typedef {import("../app/page.js").Listener} Listener */
/** @typedef {{ language: string, name: string | null, physics?: boolean }} Place */

const LONG_MS = { click: 1500, page: 15_000 }; // from then on, a job can be left

export class Line {
  /** @type {Place} */
  #place = { language: "", name: null };
  /** @type {Listener | undefined} */
  #page;
  #isOpen = false;
  #loaded = 0; // the share of Python that has arrived
  #hasBegun = false;
  #failure = "";
  #timer = 0;
  /** @type {[string, number | null] | undefined} the text and share of a long job */
  #job;
  #reportsProgress = false; // unlike a library that loads, which ends sooner than a new Python starts
  #notice = document.createElement("div");

  /** @param {string} person */
  constructor(person) {
    this.work = new Work(person, (aside) => this.#hear(aside));
    // Another tab may have gone on meanwhile.
    addEventListener("focus", () => this.#hear({ wake: true }));
    document.addEventListener("visibilitychange", () => document.hidden || this.#hear({ wake: true }));
  }

  /** Opens a page, and ends any long job of the page before. @param {Place} place @param {Listener} [page] */
  open(place, page) {
    if (this.#reportsProgress) this.work.python.stop();
    [this.#place, this.#page] = [place, page];
    document.body.append(this.#notice);
    this.connect();
    return this;
  }

  async connect() {
    const place = this.#place;
    if (this.work.python.hasEnded) [this.#loaded, this.#hasBegun] = [0, false];
    this.work.revive();
    [this.#isOpen, this.#failure] = [false, ""];
    this.#draw();
    const values = { code: place.language, name: place.name, query: location.search };
    const { python } = this.work;
    const answer = await this.call("open", values, place);
    if (!answer || place !== this.#place || python.hasEnded) return;
    this.#isOpen = true;
    this.#page?.opened();
    dispatchEvent(new CustomEvent("site-ready", { detail: answer }));
  }

  /** @param {unknown} message */
  send(message) {
    if (this.#isOpen) this.#deliver("receive", { message });
    return this.#isOpen;
  }

  /**
   * Calls Python. The answer is missing if it was stopped or has failed.
   * @template {import("./work.js").Method} Name
   * @param {Name} name @param {object} [values] @param {{ physics?: boolean }} [needs]
   */
  async call(name, values, needs) {
    try {
      return await this.work.call(name, values, needs);
    } catch (error) {
      if (error instanceof Stopped) return undefined;
      console.error(error);
      this.#failure = this.#hasBegun
        ? _("Something went wrong. Your work so far is safe.")
        : _("The games could not be loaded. Check the network, or use a newer browser.");
      this.#close();
      return undefined;
    } finally {
      clearTimeout(this.#timer);
      [this.#job, this.#reportsProgress] = [undefined, false];
      this.#draw();
    }
  }

  /** @param {"receive" | "news"} name @param {object} [values] */
  async #deliver(name, values) {
    const page = this.#page;
    const answer = await this.call(name, values);
    if (page === this.#page) for (const event of answer?.value ?? []) page?.heard(event);
  }

  #close() {
    this.#isOpen = false;
    this.#page?.dropped();
  }

  /** @param {import("./python.js").Aside} aside */
  #hear({ loaded, began, progress, events = [], wake }) {
    if (wake && this.#isOpen) this.#deliver("news");
    for (const event of this.#isOpen ? events : []) this.#page?.heard(event);
    if (began) {
      this.#hasBegun = true;
      clearTimeout(this.#timer);
      const patience = this.#isOpen ? LONG_MS.click : LONG_MS.page;
      this.#timer = setTimeout(() => {
        this.#job ??= [_("Working…"), null];
        this.#draw();
      }, patience);
    }
    this.#reportsProgress ||= Boolean(progress);
    this.#loaded = loaded ?? this.#loaded;
    this.#job = progress ?? this.#job;
    this.#draw();
  }

  #draw() {
    const stop = () => {
      this.work.python.stop();
      this.#close();
      this.connect();
    };
    const [text, share] = this.#job ?? [];
    const job = html`<div class="app-loading site-busy" role="status">
      <label>${text}${bar(share)}</label><button class="app-button" @click=${stop}>${_("Stop this")}</button></div>`;
    const failure = html`<div class="app-notice" role="alert"><div>${this.#failure}
      <button @click=${() => this.connect()}>${_("Try again")}</button></div></div>`;
    render(this.#failure ? failure : this.#job ? job : nothing, this.#notice);
    if (this.#page && !this.#isOpen) this.#drawLoading();
  }

  #drawLoading() {
    const [loading, isFetching] = [element("loading"), this.#loaded < 1];
    loading.hidden = Boolean(this.#failure || this.#job);
    const text = isFetching ? _("Fetching the games ...") : _("Getting the dice ready ...");
    const label = document.createElement("label");
    render(html`${text}${bar(isFetching ? this.#loaded : null)}`, label);
    loading.lastElementChild?.replaceWith(label);
  }
}

/** A progress bar. Without a share, it only shows that work goes on. @param {number | null | undefined} share */
const bar = (share) => html`<progress value=${share ?? nothing}></progress>`;
