// What the board and the arena share: actions, computers' turns, the tool bar, seats and the menu.
// The other half is rolling_huckepack/ui/core/playing.py.
import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { openDialog } from "./dialog.js";
import { fetchFile } from "./files.js";
import { icon } from "./icons.js";
import { openLog } from "./log.js";
import { tablesButton } from "./tables.js";
import { _, isolated } from "./words.js";
import { bringBack, workButtons } from "./work.js";

/**
 * @typedef {object} Seat
 * @property {string} name
 * @property {string} level "human", a computer's level, or "own" for a strategy from a cell
 *
 * @typedef {object} PlayView
 * @property {number} at the position's number; the kernel ignores an intent for another
 * @property {number} game the number of the game in its match
 * @property {Seat[]} seats
 * @property {string[]} levels of this game's computers
 * @property {boolean} computer_to_act
 * @property {{ number: number, ready: string[], awaited: string[] }} [shared] the table, if its seats are on
 *   several devices: who has asked for the next game, and for whom this device then waits
 * @property {string} [waiting_for] the player there who is to act
 * @property {boolean} may_undo
 * @property {boolean} is_match
 * @property {boolean} fixed a lesson has fixed the seats and the board, so "New game" asks nothing
 * @property {number} fewest players
 * @property {string[]} tables
 * @property {boolean} [has_folder] whether there is a folder to hand work in to
 * @property {Record<string, "on" | "off" | "hidden">} switches
 */
/** @typedef {import("./frame.js").Frame<PlayView>} Frame */

const RETRY_MS = 1000;

/**
 * Plays an action, given as the text that `game.apply` takes.
 * @param {Frame} frame
 * @param {string} action
 */
export const act = (frame, action) => frame.send("act", { at: frame.view.at, action });

/** Whether the turn is not this device's. @param {PlayView} view */
export const waits = (view) => view.computer_to_act || !!view.waiting_for;

/** @param {PlayView} view */
export const waitingWords = (view) =>
  view.waiting_for
    ? _("{name} is playing.", { name: view.waiting_for })
    : html`${icon("computer")}${_("The computer is playing.")}`;

/** The button for the next game. At a shared table, that begins when all have pressed it. @param {Frame} frame */
export function playAgain(frame) {
  const { at, is_match, shared } = frame.view;
  const listed = (/** @type {string[]} */ names) => ({ names: names.map(isolated).join(", ") });
  const news = shared?.awaited.length
    ? _("The next game waits for {names}.", listed(shared.awaited))
    : shared?.ready.length && _("Ready for the next game: {names}", listed(shared.ready));
  const again = html`<button class="rh-primary" data-action="again" data-first data-once
    @click=${() => frame.send("new_game", { at })}>${_("Play again")}</button>`;
  return html`${is_match ? again : nothing}${news ? html`<p class="rh-ready" role="status">${news}</p>` : nothing}`;
}

/**
 * Asks the kernel for the computers' moves, since updates from a thread never arrive.
 * @param {Frame} frame
 * @returns {(pause: number) => void} call it on each paint, with the ms that the last action takes to watch
 */
export function computerClock(frame) {
  let [timer, wound] = [0, -1];
  frame.onClose(() => clearTimeout(timer));
  return (pause) => {
    const { at, computer_to_act } = frame.view;
    if (at === wound) return;
    wound = at;
    clearTimeout(timer);
    // A strong computer thinks for a while on a new board.
    const patient = frame.view.seats.some((seat) => isStrong(seat.level));
    const ask = async () => {
      const { lost } = await frame.send("computer", { at }, { patient });
      if (lost && at === wound && !frame.signal.aborted) timer = setTimeout(ask, RETRY_MS);
    };
    if (computer_to_act) timer = setTimeout(ask, pause);
  };
}

/**
 * A button of the tool bar.
 * @param {Parameters<typeof icon>[0]} name
 * @param {string} label
 * @param {() => void} click
 * @param {{ pressed?: boolean, enabled?: boolean }} [state]
 */
export function tool(name, label, click, { pressed = undefined, enabled = true } = {}) {
  // aria-disabled keeps the keyboard's focus where `disabled` would drop it.
  return html`<button class="rh-tool" data-tool=${name} data-once aria-pressed=${pressed ?? nothing}
    aria-disabled=${!enabled} @click=${() => enabled && click()}>${icon(name)}<span>${label}</span></button>`;
}

/**
 * @param {Frame} frame
 * @param {object} game
 * @param {() => unknown} game.rules the rules' page
 * @param {string} game.fresh the label of "new board" or "new floe"
 * @param {boolean} [game.takesCode] whether "New game" takes a board code, a length and a wish for fairness
 * @param {unknown} [game.tools] further buttons
 * @param {(close: () => void) => unknown} [game.menu] further sections of the menu
 */
export function toolbar(frame, { rules, fresh, takesCode = false, tools = nothing, menu = () => nothing }) {
  const view = frame.view;
  const undo = () => frame.send("undo", { at: frame.view.at });
  const help = tool("rules", _("Rules"), () => openDialog(frame, _("Rules"), rules));
  if (view.shared)
    return html`<div class="rh-toolbar"><b>${_("Table {number}", { number: view.shared.number })}</b>${tools}${help}</div>`;
  return html`<div class="rh-toolbar">
    ${view.is_match ? tool("new", _("New game"), () => newGame(frame, fresh, takesCode)) : nothing}
    ${tool("undo", _("Undo"), undo, { enabled: view.may_undo })}
    ${tools}
    ${help}
    ${tool("more", _("More"), () => openMenu(frame, menu))}
  </div>`;
}

/**
 * @param {Frame} frame
 * @param {string} fresh
 * @param {boolean} takesCode
 */
function newGame(frame, fresh, takesCode) {
  const view = frame.view;
  if (view.fixed) {
    frame.send("new_game", { at: view.at });
    return;
  }
  const seats = view.seats.map((seat) => ({ ...seat }));
  const form = { fresh: false, code: "", length: "", fair: false, problem: "" };
  openDialog(frame, _("New game"), ({ close, redraw }) => {
    /** @param {Event} event */
    const begin = async (event) => {
      event.preventDefault();
      const values = {
        seats,
        fresh: form.fresh,
        code: form.code,
        length: form.length || null,
        fair: form.fair,
      };
      const { ok, error } = await frame.send("new_game", values, { quiet: true });
      form.problem = error ?? "";
      ok ? close() : redraw();
    };
    const add = () => {
      const names = [1, 2, 3, 4, 5, 6].map((number) => _("Robot {number}", { number }));
      const name = names.find((free) => seats.every((seat) => seat.name !== free)) ?? "";
      seats.push({ name, level: "medium" });
      redraw();
    };
    /** @param {number} index */
    const remove = (index) => {
      seats.splice(index, 1);
      redraw();
    };
    /** Chooses a new board or a board's code, and clears the other. @param {object} choice */
    const choose = (choice) => {
      Object.assign(form, { fresh: false, code: "" }, choice);
      if (!form.fresh) Object.assign(form, { length: "", fair: false });
      redraw();
    };
    const code = html`<label class="rh-stack">${_("Or type a board code, to play on the same board as others")}
      <input name="code" autocomplete="off" autocapitalize="characters" spellcheck="false" .value=${live(form.code)}
        @input=${(/** @type {EventOn<HTMLInputElement>} */ event) => choose({ code: event.target.value })}></label>`;
    return html`<form class="rh-stack" @submit=${begin}>
      ${seats.map((seat, index) => seatRow(seat, index, view.levels, seats.length > view.fewest && (() => remove(index))))}
      <div class="rh-row">
        <button type="button" ?disabled=${seats.length >= 6} @click=${add}>${_("Add a player")}</button>
        <label class="rh-check"><input type="checkbox" .checked=${live(form.fresh)}
          @change=${() => choose({ fresh: !form.fresh })}>${fresh}</label>
      </div>
      ${takesCode ? [boardWishes(form, seats.length, choose), code] : nothing}
      <div role="alert">${form.problem ? html`<div class="rh-problem">${form.problem}</div>` : nothing}</div>
      <button class="rh-primary" data-once>${_("Start the game")}</button>
    </form>`;
  });
}

/** @param {string} level */
export const isStrong = (level) => level === "hard" || level === "expert";

/**
 * The length and the fairness of a new board. Either wish also asks for a new board.
 * @param {{ length: string, fair: boolean }} form
 * @param {number} players
 * @param {(choice: object) => void} choose
 */
function boardWishes(form, players, choose) {
  const lengths = { "": _("Any"), short: _("Short game"), medium: _("Medium game"), long: _("Long game") };
  const fair = html`<label class="rh-check"><input type="checkbox" name="fair" .checked=${live(form.fair)}
    @change=${() => choose({ fresh: true, fair: !form.fair })}>${_("Fair, whoever begins")}</label>`;
  return html`<div class="rh-row">
    <label class="rh-check">${_("Length")}
      <select name="turns" @change=${(/** @type {EventOn<HTMLSelectElement>} */ event) => choose({ fresh: true, length: event.target.value })}>
        ${Object.entries(lengths).map(
          ([length, label]) =>
            html`<option value=${length} .selected=${live(length === form.length)}>${label}</option>`,
        )}
      </select></label>
    ${players > 1 ? fair : nothing}
  </div>`;
}

/**
 * @param {Seat} seat
 * @param {number} index
 * @param {string[]} offered the computers' levels
 * @param {false | (() => void)} remove
 */
function seatRow(seat, index, offered, remove) {
  const levels = {
    human: _("Human"),
    easy: _("Computer, easy"),
    medium: _("Computer, medium"),
    hard: _("Computer, strong"),
    ...(offered.includes("expert") ? { expert: _("Computer, expert") } : {}),
    ...(seat.level === "own" ? { own: _("Your own strategy") } : {}),
  };
  const number = index + 1;
  return html`<div class="rh-row rh-seat-row">
    <input aria-label=${_("Name of player {number}", { number })} maxlength="60" .value=${live(seat.name)}
      @input=${(/** @type {EventOn<HTMLInputElement>} */ event) => (seat.name = event.target.value)}>
    <select aria-label=${_("Who plays seat {number}", { number })}
      @change=${(/** @type {EventOn<HTMLSelectElement>} */ event) => (seat.level = event.target.value)}>
      ${Object.entries(levels).map(
        ([level, label]) =>
          html`<option value=${level} .selected=${live(level === seat.level)}>${label}</option>`,
      )}
    </select>
    <button type="button" aria-label=${_("Remove player {number}", { number })} ?disabled=${!remove}
      @click=${remove || nothing}>×</button>
  </div>`;
}

/**
 * @param {Frame} frame
 * @param {(close: () => void) => unknown} more
 */
function openMenu(frame, more) {
  openDialog(frame, _("More"), ({ close }) => {
    /** @param {() => void} action the dialog goes first, so that a problem is not hidden behind it */
    const closing = (action) => () => {
      close();
      action();
    };
    return html`${more(close)}
      ${frame.host.student || frame.host.preview ? nothing : html`<h3>${_("All my work on this page")}</h3>`}
      ${workButtons(frame, close)}
      <h3>${_("This game")}</h3>
      <div class="rh-row">
        <button @click=${closing(() => fetchFile(frame, "save"))}>${_("Save as a file")}</button>
        <button @click=${closing(() => bringBack(frame, "load"))}>${_("Open a saved game")}</button>
        ${tablesButton(frame)}
        <button @click=${closing(() => openLog(frame))}>${_("Read the whole game")}</button>
      </div>`;
  });
}
