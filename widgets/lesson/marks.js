// The teacher's view of a test: a table of points, and below it the answers that were opened in it.
import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { repeat } from "lit-html/directives/repeat.js";
import { _, ngettext } from "../core/words.js";
import { prose } from "./prose.js";
import { asked, clock, countdown, given, halves, outcome, points, solution } from "./tests.js";

/**
 * @typedef {{ id: string, name: string, stage: "ready" | "writing" | "over", cells: (number | boolean | null)[],
 *   ends?: number | null, is_stopped?: boolean, total?: string, unmarked: number }} Row a cell has a part's
 *   points, or while the student writes, whether it has an answer
 * @typedef {import("./tests.js").Part & { id: string, name: string, place: number }} Answer
 * @typedef {{ columns: { number: string, worth: number, topic: string }[], students: Row[], answers: Answer[],
 *   released: boolean, student: string | null, place: number | null, most_points: number }} View
 */

/** @type {import("../core/frame.js").Kind<View>} */
export function marks(frame) {
  const until = clock(frame, () => frame.view.students.some((row) => row.ends) && frame.redraw());
  /** @param {string | null} student @param {number | null} place */
  async function open(student, place) {
    await frame.send("open", { student, place });
    const heading = /** @type {HTMLElement | null} */ (frame.body.querySelector(".rh-marks-open h3"));
    heading?.focus({ preventScroll: true });
    (heading?.closest("section") ?? frame.body).scrollIntoView();
  }

  /** Draws how far the class is, with the next thing to do as the yellow button. @param {View} view */
  function steps({ students, released }) {
    const [ready, writing, over] = ["ready", "writing", "over"].map(
      (stage) => students.filter((row) => row.stage === stage).length,
    );
    const unmarked = students.reduce((sum, row) => sum + row.unmarked, 0);
    const waiting = ngettext(
      "{n} written answer has no points yet.",
      "{n} written answers have no points yet.",
      unmarked,
    );
    const still = ngettext("{n} student is still writing.", "{n} students are still writing.", writing);
    const collect = () => confirm(`${still} ${_("End their test now?")}`) && frame.send("collect");
    function release() {
      const question = _("End the test for everyone, and show them their points and the solutions?");
      if (confirm([writing && still, unmarked && waiting, question].filter(Boolean).join(" ")))
        frame.send("release", { on: true });
    }
    const first = Math.min(...students.map((row) => row.cells.indexOf(null)).filter((place) => place >= 0));
    const actions = released
      ? html`<button @click=${() => frame.send("release", { on: false })}>${_("Hide the results again")}</button>`
      : html`<button class=${over && !writing && !unmarked ? "rh-primary" : ""} @click=${release}>${_("Release the results")}</button>`;
    return html`<p role="status">${_("Not begun: {ready} · Writing: {writing} · Finished: {over}", { ready, writing, over })}<br>
        <b>${released ? _("The students see their results.") : _("The students see no points and no solutions yet.")}</b></p>
      <div class="rh-row">
        ${writing ? html`<button @click=${collect}>${_("Collect the tests")}</button>` : nothing}
        ${unmarked ? html`<button class="rh-primary" @click=${() => open(null, first)}>${_("Mark written answers ({n})", { n: unmarked })}</button>` : nothing}
        ${actions}</div>`;
  }

  /** @param {View} view @param {Row} row */
  function line({ columns, student }, row) {
    const cell = (/** @type {View["columns"][0]} */ { number, worth }, /** @type {number} */ place) => {
      const own = row.cells[place];
      if (row.stage !== "over" || typeof own === "boolean")
        return html`<td class="rh-faint">${own ? "●" : ""}</td>`;
      const sign = own == null ? "?" : halves(own);
      return html`<td><button tabindex="-1" data-outcome=${outcome(own, worth)} aria-label="${row.name}, ${number}: ${sign}"
        @click=${() => open(row.id, place)}>${sign}</button></td>`;
    };
    const left = row.ends ? _("{time} left", { time: countdown(until(row.ends)) }) : _("writing");
    const writing = row.is_stopped ? _("paused") : left;
    return html`<tr><th scope="row"><button aria-pressed=${student === row.id} @click=${() => open(row.id, null)}>
        <bdi>${row.name}</bdi></button></th>
      <td>${row.total ? html`<b>${row.total}</b>` : html`<small>${row.stage === "ready" ? _("not begun") : writing}</small>`}</td>
      ${columns.map(cell)}</tr>`;
  }

  /** @param {View} view @param {Answer} answer @param {number} n */
  function card(view, answer, n) {
    const { id: student, place, worth } = answer;
    const choices = Array.from({ length: 2 * worth + 1 }, (_none, halfway) => halfway / 2).map(
      (each) => html`<button aria-pressed=${answer.points === each}
        @click=${() => frame.send("give", { student, place, points: each })}>${halves(each)}</button>`,
    );
    const worked = html`<details class="rh-reminder"><summary>${_("Worked solution")}</summary>${prose(answer.why ?? "")}</details>`;
    const isWritten = answer.input === "written";
    // Everyone has the same written question, so a list of students shows it once.
    const inside =
      isWritten && !view.student
        ? given(answer)
        : [
            asked(answer, given(answer), view.student ? view.answers[n - 1] : undefined),
            isWritten ? solution(answer) : solution(answer, worked),
          ];
    const label = view.student ? _("Question {number}", answer) : answer.name;
    return html`<li class="rh-stack" data-outcome=${outcome(answer.points, worth)}><b><bdi>${label}</bdi></b>${inside}
      <div class="rh-row" role="group" aria-label="${label}: ${_("Points")}">${_("Points")} ${choices}</div></li>`;
  }

  /** What stands above one part of everyone's test. @param {View} view @param {number} place */
  function aboutPart({ columns, answers: [first], most_points }, place) {
    const choose = (/** @type {EventOn<HTMLSelectElement>} */ event) =>
      frame.send("worth", { place, worth: Number(event.target.value) });
    const options = Array.from(
      { length: most_points + 1 },
      (_none, n) =>
        html`<option value=${n} .selected=${live(n === columns[place].worth)}>${points(n)}</option>`,
    );
    return html`<label class="rh-row">${_("For everyone, it is worth")}<select @change=${choose}>${options}</select></label>
      ${first?.input === "written" ? [prose(first.prompt), solution(first)] : nothing}`;
  }

  /** @param {View} view */
  function opened(view) {
    const { place, columns } = view;
    const row = view.students.find(({ id }) => id === view.student);
    if (!row && place === null) return nothing;
    const column = columns[place ?? 0];
    const heading = row?.name ?? `${_("Question {number}", column)}: ${column.topic || _("Written answer")}`;
    const mayGoOn = row && !view.released && (row.stage === "over" || row.ends);
    const more = html`<button data-once @click=${() => frame.send("prolong", { student: row?.id })}>
      ${row?.ends ? _("Give 5 more minutes") : _("Let them go on")}</button>`;
    const next = html`<div><button @click=${() => open(null, (place ?? 0) + 1)}>${_("Next question")} →</button></div>`;
    return html`<section class="rh-stack rh-marks-open">
      <div class="rh-row"><h3 tabindex="-1"><bdi>${heading}</bdi> ${row?.total}</h3>${mayGoOn ? more : nothing}
        <button aria-label=${_("Close")} @click=${() => open(null, null)}>×</button></div>
      ${row ? nothing : aboutPart(view, place ?? 0)}
      ${view.answers.length ? nothing : html`<p class="rh-faint">${_("Answers show here once a test is finished.")}</p>`}
      <ul>${repeat(
        view.answers,
        (each) => `${each.id} ${each.place}`,
        (each, n) => card(view, each, n),
      )}</ul>
      ${!row && columns[(place ?? 0) + 1] ? next : nothing}</section>`;
  }

  return (view) => {
    const heads = view.columns.map(
      ({ number, worth, topic }, place) => html`<th scope="col"><button title=${topic || _("Written answer")}
        aria-pressed=${!view.student && view.place === place} @click=${() => open(null, place)}>
        ${number}<small>${points(worth)}</small></button></th>`,
    );
    return html`${steps(view)}
      <p class="rh-faint">${_("Tap a name or a question's number to read the answers and change their points.")}</p>
      <div class="rh-scroll"><table class="rh-marks">
        <thead><tr><td></td><th scope="col">${_("Points")}</th>${heads}</tr></thead>
        <tbody>${repeat(
          view.students,
          (row) => row.id,
          (row) => line(view, row),
        )}</tbody></table></div>
      ${opened(view)}`;
  };
}
