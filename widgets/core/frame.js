// The frame around every widget: the line to the kernel, messages, the theme and the clean-up.
import { html, nothing, render } from "lit-html";
import "./theme.css";
import { _, language, setWords } from "./words.js";
import { keepWork } from "./work.js";

const PATIENCE_MS = 4000;
const DOUBLE_CLICK_MS = 400;

/** @typedef {import("@anywidget/types").AnyModel} Model */
/**
 * The kernel's answer to an intent. The caller names the type that the widget's `on_<intent>` returns.
 * @template [Reply=unknown]
 * @typedef {({ ok: true, reply: Reply } | { ok: false, reply?: undefined }) &
 *   { error?: string, cause?: string, lost?: boolean }} Answer
 */
/**
 * Sets up one kind of widget, and returns the function that draws it. A view's `kind` says which one it is for.
 * @template View
 * @typedef {(frame: Frame<View>) => (view: View) => unknown} Kind
 */

/** @template [View=unknown] */
export class Frame {
  /** @type {Map<string, (answer: Answer) => void>} */
  #waiting = new Map();
  #life = new AbortController();
  #problem = "";
  #silent = false;
  #messages = part("rh-messages");
  #spoken = part("rh-unseen");
  #redraw = () => {};
  /** An earlier view that the widget has not finished showing. @type {View | undefined} */
  showing;

  /**
   * @param {Model} model
   * @param {HTMLElement} el
   * @param {string} className
   */
  constructor(model, el, className) {
    this.model = model;
    /** The widget draws in here, usually with `draw`. */
    this.body = part(className);
    this.root = part("rh");
    // Otherwise keys would run notebook commands. JupyterLab matches those on the focused element itself,
    // before it looks at any parent.
    this.root.dataset.lmSuppressShortcuts = "true";
    this.root.addEventListener("focusin", ({ target }) => {
      if (target instanceof Element) target.setAttribute("data-lm-suppress-shortcuts", "true");
    });
    // The notebook cancels every Enter that reaches it, and a text box would get no line break.
    this.root.addEventListener("keydown", (event) => {
      if (event.key === "Enter" && event.target instanceof HTMLTextAreaElement) event.stopPropagation();
    });
    this.#spoken.setAttribute("aria-live", "polite");
    this.#messages.setAttribute("role", "alert");
    const offer = part("rh-offer");
    this.root.append(offer, this.body, this.#messages, this.#spoken);
    el.append(this.root);

    this.#takeWords();
    this.listen("change:words", () => {
      this.#takeWords();
      this.redraw();
    });
    this.listen("change:view", () => this.redraw());
    const notice = () => this.model.get("notice") && this.complain(this.model.get("notice"));
    this.listen("change:notice", notice);
    notice();
    this.listen("msg:custom", (message) => this.#waiting.get(message.answers)?.(message));
    this.#ignoreDoubleClicks();
    if (model.get("work_key")) keepWork(this, offer);
    // A widget may lead to another by its key. A page of the app turns to that one's section.
    const lead = (/** @type {WindowEventMap["rh-show"]} */ event) =>
      event.detail === model.get("work_key") && this.root.scrollIntoView({ block: "center" });
    addEventListener("rh-show", lead, { signal: this.signal });
    const theme = new MutationObserver(() => this.redraw());
    theme.observe(document.body, { attributeFilter: ["data-jp-theme-light"] });
    this.onClose(() => theme.disconnect());
  }

  /** What the kernel last sent, unless an earlier view is still `showing`. @returns {View} */
  get view() {
    return this.showing ?? this.model.get("view");
  }

  /** What the app tells its widgets. @returns {{ app?: boolean, keeps_work?: boolean, in_class?: boolean, student?: boolean, preview?: boolean, mark?: string }} */
  get host() {
    return this.model.get("host") ?? {};
  }

  get dark() {
    return document.body.dataset.jpThemeLight === "false";
  }

  /** Whether the user has asked for less motion. */
  get still() {
    return matchMedia("(prefers-reduced-motion: reduce)").matches;
  }

  /** Aborts when the widget leaves the page. */
  get signal() {
    return this.#life.signal;
  }

  /**
   * Calls `paint` now, and whenever the view, the language or the theme changes.
   * @param {(view: View) => void} paint
   * @returns {() => void} the clean-up, for anywidget's `render` to return
   */
  start(paint) {
    this.#redraw = () => paint(this.view);
    this.redraw();
    return () => this.#life.abort();
  }

  /** Paints again, after a change that only the browser knows of. */
  redraw() {
    if (!this.signal.aborted) this.#redraw();
  }

  /** @param {unknown} template from lit-html, which keeps the focus, and keeps users' text as text */
  draw(template) {
    render(template, this.body);
  }

  /**
   * Asks the kernel to run the widget's `on_<intent>`. A refusal or a silent kernel is shown in the widget.
   * @template [Reply=unknown]
   * @param {string} intent
   * @param {Record<string, unknown>} [values]
   * @param {{ quiet?: boolean, patient?: boolean, buffers?: ArrayBuffer[] }} [options] `quiet` leaves a
   *   refusal to the caller, and `patient` is for what may take long, or what the user did not ask for
   * @returns {Promise<Answer<Reply>>}
   */
  send(intent, values = {}, { quiet = false, patient = false, buffers = undefined } = {}) {
    const id = Math.random().toString(36).slice(2);
    // The app has one notice of its own for a lost line.
    const timer = setTimeout(() => patient || this.host.app || this.#setSilent(true), PATIENCE_MS);
    return new Promise((resolve) => {
      this.#waiting.set(id, (answer) => {
        clearTimeout(timer);
        this.#waiting.delete(id);
        this.#setSilent(false);
        if (answer.cause) console.warn(`${intent}: ${answer.cause}`);
        if (!quiet) this.complain(answer.error ?? "");
        resolve(/** @type {Answer<Reply>} */ (answer));
      });
      try {
        this.model.send({ id, intent, values }, undefined, buffers);
      } catch {
        this.#setSilent(!patient); // JupyterLab knows already that the kernel is gone
      }
    });
  }

  /** Shows a problem until the next answer from the kernel. @param {string} problem */
  complain(problem) {
    this.#problem = problem;
    this.#drawMessages();
  }

  /** Says something to a screen reader. @param {string} text */
  announce(text) {
    this.#spoken.textContent = text;
  }

  /**
   * Listens to the model until the widget leaves the page.
   * @param {string} event
   * @param {(message: Answer & { answers: string }) => void} listener
   */
  listen(event, listener) {
    this.model.on(event, listener);
    this.onClose(() => this.model.off(event, listener));
  }

  /** @param {() => void} cleanUp */
  onClose(cleanUp) {
    this.signal.addEventListener("abort", cleanUp);
  }

  #takeWords() {
    setWords(this.model.get("words"));
    this.root.lang = language();
  }

  /** @param {boolean} silent */
  #setSilent(silent) {
    this.#silent = silent;
    this.#drawMessages();
  }

  #drawMessages() {
    const text = this.#silent
      ? _(
          "Python is not answering. It may be busy. If this stays, check the connection, then reload the page or restart the kernel and run the cells again.",
        )
      : this.#problem;
    const dismiss = () => {
      this.#silent = false;
      this.complain("");
    };
    const message = html`<div class="rh-problem">
      <span>${text}</span><button aria-label=${_("Close")} @click=${dismiss}>×</button>
    </div>`;
    render(text ? message : nothing, this.#messages);
  }

  /** Drops the second half of a double click, which would land in the next position. */
  #ignoreDoubleClicks() {
    let last = 0;
    /** @param {MouseEvent} event */
    const filter = (event) => {
      const once = event.target instanceof Element && event.target.closest("[data-once]");
      if (once && event.detail > 1 && event.timeStamp - last < DOUBLE_CLICK_MS) event.stopPropagation();
      else last = event.timeStamp;
    };
    this.root.addEventListener("click", filter, { capture: true });
  }
}

/** @param {string} className */
function part(className) {
  return Object.assign(document.createElement("div"), { className });
}
