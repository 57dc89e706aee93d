// Each student's page: what they can do, their tests, homework and lessons, and the teacher's comment.
import { html, nothing, render } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { openDialog } from "../core/dialog.js";
import { _, language } from "../core/words.js";

/**
 * @typedef {{ name: string, at_once: number, tried: number, skills: string[] }} Topic
 * @typedef {{ id: string, name: string, comment: string, comments: string[][], topics: Topic[],
 *   tests: string[][], tasks: string[][], lessons: string[][] }} Page
 */

/** @param {Date} day */
const written = (day) => day.toLocaleDateString(language(), { dateStyle: "medium" });

/** @param {string} heading @param {string[]} columns @param {unknown[][]} rows */
const table = (heading, columns, rows) =>
  rows.length
    ? html`<table><thead><tr>${[heading, ...columns].map((text) => html`<th scope="col">${text}</th>`)}</tr></thead>
        <tbody>${rows.map((row) => html`<tr>${row.map((cell) => html`<td dir="auto">${cell}</td>`)}</tr>`)}</tbody></table>`
    : nothing;

/** @param {Page} page */
function work({ topics, tests, tasks, lessons, comments }) {
  /** @param {string} heading @param {string[][]} lines */
  const dated = (heading, lines) =>
    table(
      heading,
      [_("Date"), _("Result")],
      lines.map(([title, day, result]) => [title, day && written(new Date(`${day}T12:00`)), result]),
    );
  const skills = topics.map(({ name, at_once, tried, skills }) => [
    name,
    html`<span class="rh-page-bar" style="--rh-share: ${at_once / tried}"></span>${_("{n} of {all}", { n: at_once, all: tried })}`,
    skills.map((skill) => html`<div>✓ ${skill}</div>`),
  ]);
  if (!topics.length && !tests.length && !tasks.length && !lessons.length)
    return html`<p>${_("No work yet.")}</p>`;
  return [
    table(_("Topics"), [_("Right at once"), _("What you can do")], skills),
    dated(_("Tests"), tests),
    dated(_("Homework and tasks"), tasks),
    dated(_("Lessons"), lessons),
    table(_("Question"), [_("Your answer"), _("Comment")], comments),
  ];
}

/** @param {Page} page */
const onPaper = (page) => html`<article class="rh-page">
  <header><h1><bdi>${page.name}</bdi></h1><span>Rolling Huckepack · ${written(new Date())}</span></header>
  ${work(page)}
  ${page.comment ? html`<section><h2>${_("Your teacher's comment")}</h2><p dir="auto">${page.comment}</p></section>` : nothing}
</article>`;

/** Prints these pages and nothing else. They stay until the dialog closes, since a tablet prints later.
 * @param {HTMLElement} paper @param {Page[]} pages */
function printPages(paper, pages) {
  render(pages.map(onPaper), paper);
  document.body.append(paper);
  document.documentElement.classList.add("rh-printing");
  print();
}

/** @param {import("./view.js").Frame} frame @param {string} student whose page comes first */
export async function openPages(frame, student) {
  /** @type {import("../core/frame.js").Answer<Page[]>} */
  const { reply: pages = [] } = await frame.send("pages", {}, { patient: true });
  if (!pages.length) return;
  let [page, problem] = [pages.find(({ id }) => id === student) ?? pages[0], ""];
  const paper = Object.assign(document.createElement("div"), { className: "rh-paper", lang: language() });
  openDialog(frame, _("Students' pages"), ({ redraw }) => {
    const own = page;
    const choose = (/** @type {EventOn<HTMLSelectElement>} */ { target }) => {
      page = pages[target.selectedIndex];
      redraw();
    };
    const keep = async (/** @type {EventOn<HTMLTextAreaElement>} */ { target }) => {
      own.comment = target.value.trim();
      problem =
        (await frame.send("overall", { student: own.id, text: own.comment }, { quiet: true })).error ?? "";
      redraw();
    };
    return html`<div class="rh-row">
        <select aria-label=${_("Student")} @change=${choose}>${pages.map((each) => html`<option ?selected=${each === own}>${each.name}</option>`)}</select>
        <button @click=${() => printPages(paper, [own])}>${_("Print this page")}</button>
        <button @click=${() => printPages(paper, pages)}>${_("Print all")}</button></div>
      <div class="rh-page">${work(own)}</div>
      <label class="rh-desk-field">${_("Your comment, for this page")}
        ${keyed(own.id, html`<textarea rows="3" maxlength="2000" dir="auto" .value=${own.comment} @change=${keep}></textarea>`)}</label>
      <div role="alert">${problem ? html`<div class="rh-problem">${problem}</div>` : nothing}</div>`;
  });
  function tidy() {
    paper.remove();
    document.documentElement.classList.remove("rh-printing");
  }
  const dialog = /** @type {HTMLElement} */ (frame.root.lastElementChild);
  dialog.classList.add("rh-desk-pages");
  dialog.addEventListener("close", tidy);
  // Escape closes the dialog before the comment's box would report its change.
  dialog.addEventListener("cancel", () => dialog.querySelector("textarea")?.blur());
  frame.onClose(tidy);
}
