// The menu with a person's work and the other people on this device, and the notes on how safe that work is.
import { html, nothing, render } from "lit-html";
import { element } from "../app/page.js";
import { submitted } from "../core/buttons.js";
import { download } from "../core/files.js";
import { waysToHandIn } from "../core/handing.js";
import { _, isolated } from "../core/words.js";
import * as store from "./store.js";

const FILE_MB = 9;
const turn = store.note("person");
const understood = store.note("understood");
const newId = () => crypto.getRandomValues(new Uint32Array(3)).join("-");

/** The id of whoever worked here last. */
export function whoseTurn() {
  const id = turn.get() ?? newId();
  turn.set(id);
  return id;
}

/** @typedef {"work" | "nickname" | "people" | "delete" | "sign" | "send"} Panel */

export class Menu {
  isOffline = false; // whether the site has been kept for use without a network
  /** @type {Panel} */
  #shows = "work";
  /** @type {import("../core/files.js").Packed | undefined} the work, while it is being handed in */
  #file;
  /** @type {store.Person[]} */
  #others = [];
  #said = "";
  /** @type {boolean | undefined} whether the browser has promised to keep the work, once it has been asked */
  #isKept;
  #notes = Object.assign(document.createElement("div"), { id: "notes" });
  #line;
  #takesTurns;

  /** @param {import("./line.js").Line} line @param {{ takesTurns: boolean }} options unless a platform says who is here */
  constructor(line, { takesTurns }) {
    this.#line = line;
    this.#takesTurns = takesTurns;
    line.work.addEventListener("change", () => this.draw());
    addEventListener("beforeunload", (event) => line.work.isUnsaved && event.preventDefault());
    // The other tabs of a tablet must not stay with the student before.
    addEventListener("storage", ({ key }) => key === turn.key && location.reload());
  }

  /** Takes its place on a new page. */
  attach() {
    const menu = /** @type {HTMLDetailsElement} */ (element("menu"));
    menu.ontoggle = () => menu.open || this.#show("work");
    document.body.append(this.#notes);
    this.#show("work");
  }

  draw() {
    const { nickname, worked } = this.#line.work.person;
    if (worked && this.#isKept === undefined) this.#askToKeep();
    const panels = {
      work: this.#work,
      nickname: this.#nickname,
      people: this.#people,
      delete: this.#delete,
      sign: this.#sign,
      send: this.#send,
    };
    const rename = submitted(({ name }) =>
      this.#shows === "sign" ? this.#handIn(name) : this.#rename(name),
    );
    render(
      html`<summary><bdi>${nickname || _("My work")}</bdi></summary>
        <form class="app-panel" @submit=${rename}>${panels[this.#shows].call(this)}<p role="status">${this.#said}</p></form>`,
      element("menu"),
    );
    render(this.#note(), this.#notes);
  }

  /** @param {Panel} panel */
  #show(panel, said = "") {
    [this.#shows, this.#said] = [panel, said];
    this.draw();
  }

  #work() {
    /** @param {EventOn<{ nextElementSibling: HTMLInputElement }>} event */
    const pick = (event) => event.target.nextElementSibling.click();
    return html`<p>${_("Your work is kept in this browser. To go on elsewhere, download it and bring it back there.")}</p>
      <div class="app-row">
        ${button(_("Hand in"), () => this.#show("sign"))}
        ${button(_("Download my work"), () => this.#download())}
        ${button(_("Bring it back"), pick)}
        <input type="file" hidden @change=${(/** @type {EventOn<HTMLInputElement>} */ event) => this.#bringBack(event.target)}>
        ${this.#takesTurns ? button(_("Someone else's turn"), () => this.#handOver()) : nothing}
        ${this.#line.work.person.worked ? button(_("Delete my work here"), () => this.#show("delete")) : nothing}
      </div>
      ${this.isOffline ? html`<small data-offline>✓ ${_("Ready for use without a network")}</small>` : nothing}`;
  }

  #nickname() {
    return html`<p>${_("First give your work a nickname, so that you find it again.")}</p>
      <div class="app-row"><input name="name" maxlength="24" required autocomplete="off" aria-label=${_("Nickname")}>
      <button>${_("Save")}</button></div>`;
  }

  #sign() {
    return html`<p>${_("Your teacher sees this nickname beside your work.")}</p>
      <div class="app-row"><input name="name" value=${this.#line.work.person.nickname ?? ""} maxlength="24" required
        autocomplete="off" aria-label=${_("Nickname")}>
      <button>${_("Hand in")}</button></div>`;
  }

  #send() {
    return this.#file && waysToHandIn(this.#file, (said) => this.#show("send", said), "app-row");
  }

  /** @param {string} nickname */
  async #handIn(nickname) {
    const named = await this.#line.call("rename", { nickname });
    const answer = named?.error ? named : await this.#line.call("download");
    this.#file = answer?.value ?? undefined;
    this.#show(this.#file ? "send" : "sign", answer?.error);
  }

  #people() {
    const name = (/** @type {store.Person} */ { nickname }) =>
      isolated(nickname || _("Work with no nickname"));
    return html`<p><b>${_("Whose turn is it?")}</b></p>
      <div class="app-row">${this.#others.map((person) => button(name(person), () => goOnAs(person.id)))}
      ${button(`+ ${_("Someone new")}`, () => goOnAs(newId()))}</div>`;
  }

  #delete() {
    const remove = () =>
      store.remove(this.#line.work.person.id).then(
        () => goOnAs(newId()),
        () => this.#show("delete", _("That did not work. Try again, or reload the page.")),
      );
    return html`<p>${_("This deletes all your work from this device, for good. Files that you have downloaded stay.")}</p>
      <div class="app-row">${button(_("Keep it"), () => this.#show("work"))} ${button(_("Delete"), remove)}</div>`;
  }

  /** The warning that work may get lost. No page can detect a private window, so each browser that promises nothing gets it once. */
  #note() {
    const save = html`<button class="app-button" @click=${() => this.#download()}>${_("Download my work")}</button>`;
    if (this.#line.work.isUnsaved)
      return html`<div class="site-note" role="alert">
        ${_("This browser cannot keep your work. Download it before you leave.")} ${save}</div>`;
    if (this.#isKept !== false || understood.get()) return nothing;
    const close = () => {
      understood.set("yes");
      this.#isKept = true;
      this.draw();
    };
    return html`<div class="site-note" role="status">
      ${_("Your work is saved in this browser. A private window forgets it: download it before you close one.")}
      <button class="app-button" @click=${close}>${_("Got it")}</button></div>`;
  }

  async #askToKeep() {
    this.#isKept = false;
    this.#isKept = (await navigator.storage?.persist?.().catch(() => false)) || this.#isKept;
    this.draw();
  }

  async #download() {
    const answer = await this.#line.call("download");
    if (answer?.value) download(answer.value);
    else this.#show("work", answer?.error);
  }

  /** @param {HTMLInputElement} input */
  async #bringBack(input) {
    const file = input.files?.[0];
    if (!file) return;
    const tooLarge = file.size > FILE_MB * 1e6;
    const bytes = new Uint8Array(tooLarge ? [] : await file.arrayBuffer());
    input.value = "";
    if (tooLarge)
      return this.#show("work", _("{name} is larger than {n} MB.", { name: file.name, n: FILE_MB }));
    this.#show("work", "…");
    const hex = Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
    const answer = await this.#line.call("bring_back", { hex });
    this.#show("work", answer?.value ?? answer?.error);
    this.#line.send({});
  }

  /** @param {string} nickname */
  async #rename(nickname) {
    const taken = (/** @type {store.Person} */ other) =>
      other.nickname?.toLowerCase() === nickname.trim().toLowerCase();
    if (this.#others.some(taken))
      return this.#show("nickname", _("Someone on this device has that nickname. Take another."));
    const answer = await this.#line.call("rename", { nickname });
    if (answer) this.#show(answer.error ? "nickname" : "people", answer.error);
  }

  async #handOver() {
    const { id, nickname, worked } = this.#line.work.person;
    const all = await store.everyone().catch(() => []);
    this.#others = all.filter((person) => person.id !== id && person.worked);
    this.#others.sort((one, other) => (one.nickname ?? "").localeCompare(other.nickname ?? ""));
    this.#show(worked && !nickname ? "nickname" : "people");
  }
}

/** Loads the page anew, so that nothing of the person before stays in it. @param {string} id */
function goOnAs(id) {
  turn.set(id);
  history.replaceState(null, "", location.pathname + location.search);
  location.reload();
}

/** @param {string} text @param {(event: never) => unknown} click */
const button = (text, click) => html`<button type="button" @click=${click}>${text}</button>`;
