// The form for a task, with the tasks and drafts so far. rolling_huckepack/lessons/task_form.py is the other half.
import { html, nothing } from "lit-html";
import { sender } from "../core/buttons.js";
import { fetchFile, sendFile } from "../core/files.js";
import { _, language, ngettext } from "../core/words.js";
import { content, details, field, minutes, toggle, typed } from "./fields.js";
import { copyable } from "./link.js";
import "./setting.css";

/**
 * @typedef {import("./fields.js").Form} Form
 * @typedef {{ id: string, title: string, due?: string, closed?: boolean, only?: string[], begun?: number, link?: string }} Row
 * @typedef {import("./fields.js").Choices & { tasks: Row[], drafts?: Row[], plans?: Record<string, string>,
 *   drawn: { code?: string }, editor: boolean, site?: string }} View
 */

// Without a proxy, the app answers only at its computer's own number, which means nothing at home.
const ON_A_LAPTOP = /^([\d.]+|localhost)$/.test(location.hostname);

/** @param {string} kind @returns {Form} */
const blank = (kind) => ({ kind, topics: [], count: 5, level: 2 });

/** @param {import("../core/frame.js").Frame<View>} frame */
export function setting(frame) {
  const [forLink, address, button] = [!!frame.view.for_link, copyable(frame), sender(frame)];
  let form = blank(forLink ? "quiz" : "choice");
  /** @type {Form | undefined} */
  let sending;
  let hasEditor = frame.view.editor;
  let opened = ""; // the id of the task or draft in the form
  let [status, problem, added, unfolded, drawn] = ["", "", "", false, frame.view.drawn.code];

  const edited = () => frame.view.tasks.find(({ id }) => id === opened);

  /** @type {import("./fields.js").Change} */
  function change(changes) {
    [form, status, problem] = [{ ...form, ...changes }, "", ""];
    frame.redraw();
  }

  function clear() {
    [form, opened, unfolded] = [{ ...blank(form.kind), homework: form.homework && !forLink }, "", false];
    change({});
  }

  /** @param {string} id @param {boolean} asCopy */
  async function open(id, asCopy) {
    /** @type {import("../core/frame.js").Answer<Partial<Form>>} */
    const { ok, reply } = await frame.send("open", { id });
    if (!ok) return;
    [form, opened] = [{ ...blank(""), ...reply }, asCopy ? "" : id];
    unfolded = !!(form.only || form.levels || form.extra || (form.kind === "test" && edited()));
    change({});
    frame.body.querySelector("form")?.focus();
  }

  /** @param {string} intent @param {Record<string, unknown>} values @param {string} said */
  async function store(intent, values, said) {
    if (form === sending) return; // a double click
    const [sent, from] = [form, opened];
    sending = sent;
    const { ok, error = "" } = await frame.send(intent, { form, ...values }, { quiet: true });
    if (ok && form === sent) clear();
    if (ok && opened === from) opened = ""; // what was typed meanwhile stays, as a new task
    [status, problem, sending] = [ok ? said : "", error, undefined];
    frame.redraw();
  }

  /** @param {SubmitEvent} event */
  function submit(event) {
    event.preventDefault();
    const task = edited();
    if (forLink) return store("set", {}, _("It is in the link."));
    if (task) return store("edit", { id: opened, keeps_content: !!task.begun }, _("Your changes are saved."));
    const now = form.only ? _("It is on their screens now.") : _("It is on every screen now.");
    const done = form.homework ? _("It is on the class's start page.") : now;
    return store("set", { draft: opened }, `${done} ${_("The answers come to “The class”.")}`);
  }

  /** @param {string} label @param {() => unknown} click */
  const action = (label, click) => html`<button type="button" @click=${click}>${label}</button>`;

  /** When it is due, and the buttons that store it. @param {Row | undefined} task */
  function ending(task) {
    const day = html`<input type="date" name="due" ?required=${!forLink} min=${task ? nothing : new Date().toLocaleDateString("sv")}
      aria-label=${_("Due on")} .value=${form.due ?? ""} @input=${typed((due) => change({ due, homework: !forLink || !!due }))}>`;
    if (forLink)
      return html`${field(_("Due on"), day)}<button class="rh-primary">${_("Add it to the link")}</button>`;
    const draft = () => store("draft", { draft: opened }, _("It is among the drafts, which only you see."));
    return html`<div class="rh-row rh-desk-day">${toggle(_("Now"), !form.homework, () => change({ homework: false }))}
      ${toggle(_("As homework"), !!form.homework, () => change({ homework: true }))}${form.homework ? day : nothing}</div>
      <button class="rh-primary">${task ? _("Save") : _("Set it")}</button>
      ${task ? nothing : action(_("Keep as a draft"), draft)}`;
  }

  /** @param {View} view */
  function theForm(view) {
    const task = edited();
    const source = task ?? view.drafts?.find(({ id }) => id === opened);
    const kinds = {
      choice: _("A choice"),
      chance: _("A chance"),
      amount: _("A number"),
      written: _("In words"),
      quiz: _("A quiz"),
      ...(forLink ? {} : { test: _("A test") }),
      board: _("A board"),
      lab: _("A model"),
    };
    const heading = html`<div class="rh-row rh-desk-task"><h2><bdi>${source?.title}</bdi></h2>
      ${source ? action(_("Download"), () => fetchFile(frame, "download", { id: opened })) : nothing}${action(_("Cancel"), clear)}</div>`;
    const choose = Object.entries(kinds).map(([kind, label]) =>
      toggle(label, form.kind === kind, () => change({ kind })),
    );
    const summaries = {
      quiz: _("Title, students and their levels"),
      test: _("Title, students and extra time"),
    };
    const more = html`<details .open=${unfolded} @toggle=${(/** @type {EventOn<HTMLDetailsElement>} */ event) => (unfolded = event.target.open)}>
      <summary>${summaries[/** @type {"quiz"} */ (form.kind)] ?? _("Title and students")}</summary>
      <div class="rh-stack">${details(form, change, view)}</div></details>`;
    return html`<form class="rh-stack rh-desk-form" tabindex="-1" @submit=${submit}>
      ${opened ? heading : nothing}
      ${
        task?.begun
          ? html`<p>${_("Students have begun this task, so what it asks stays as it is. To ask something else, change a copy.")}</p>`
          : html`<div class="rh-row">${choose}</div>${content(form, change, view)}`
      }
      ${form.kind === "test" ? html`<div class="rh-row">${minutes(form, change)}</div>` : nothing}
      ${forLink ? nothing : more}
      <div class="rh-row rh-desk-when">${ending(task)}</div>
      ${form.homework && ON_A_LAPTOP && !forLink ? fromHome(!!view.site, form.kind) : nothing}
      <div role="status">${problem ? html`<div class="rh-problem">${problem}</div>` : status}</div>
    </form>`;
  }

  /** @param {Row} row @param {unknown} buttons */
  function line({ id, title, due, closed, only, begun, link }, buttons) {
    const notes = [
      due && new Date(`${due}T12:00`).toLocaleDateString(language(), { day: "numeric", month: "long" }),
      only && ngettext("for {n} student", "for {n} students", only.length),
      begun && _("begun by {n}", { n: begun }),
      closed && _("closed"),
    ];
    return html`<div class="rh-row rh-desk-page rh-desk-task" data-id=${id}>
        <span><bdi>${title}</bdi> <span class="rh-faint">${notes.filter(Boolean).join(" · ")}</span></span>${buttons}</div>
      ${link && ON_A_LAPTOP ? address(link) : nothing}`;
  }

  /** @param {Row} row */
  function task(row) {
    const number = +row.id.replace("task-", "");
    if (forLink) return line(row, button(_("Remove"), "remove", { number }));
    return line(row, [
      action(_("Edit"), () => open(row.id, false)),
      action(_("Copy"), () => open(row.id, true)),
      button(row.closed ? _("Open again") : _("Close"), "close", { number, closed: !row.closed }),
    ]);
  }

  /** @param {Row} row */
  const draft = (row) =>
    line(row, [
      action(_("Open"), () => open(row.id, false)),
      action(
        _("Delete"),
        () =>
          confirm(_("Delete the draft “{title}”?", { title: row.title })) &&
          frame.send("discard", { draft: row.id }),
      ),
    ]);

  /** Unit plans, and files for other classes. @param {View} view */
  function elsewhere({ plans = {}, tasks, drafts = [] }) {
    const tell = (/** @type {string} */ text = "") => {
      added = text;
      frame.redraw();
    };
    /** @type {(age: string) => Promise<import("../core/frame.js").Answer<string>>} */
    const plan = (age) => frame.send("plan", { age });
    return html`<details class="rh-desk-form"><summary>${_("Load a unit plan, or pass tasks on")}</summary><div class="rh-stack">
      <p>${_("A unit plan shows the class only its lessons, and gives you its homework and its final test as drafts.")}</p>
      <div class="rh-row">${Object.entries(plans).map(([age, title]) => action(title, async () => tell((await plan(age)).reply)))}</div>
      <p>${_("A file takes tasks to another class or to a colleague. It holds nothing about your students.")}</p>
      <div class="rh-row">${tasks.length + drafts.length ? action(_("Download all tasks"), () => fetchFile(frame, "download")) : nothing}
        ${action(_("Add tasks from a file"), async () => tell((await sendFile(frame, "upload"))[0]))}</div>
      <div role="status">${added}</div></div></details>`;
  }

  return (/** @type {View} */ view) => {
    const draws = form.kind === "board" && !edited()?.begun;
    if (draws !== hasEditor) frame.send("editor", { on: draws });
    hasEditor = draws;
    if (view.drawn.code !== drawn) {
      drawn = view.drawn.code;
      form = { ...form, kind: "board", code: drawn };
      requestAnimationFrame(() =>
        /** @type {HTMLElement | null} */ (frame.body.querySelector("[name=code]"))?.focus(),
      );
    }
    if (forLink)
      return html`<h2>${_("A quiz, a question or a board")}</h2>${theForm(view)}${view.tasks.map(task)}`;
    return html`${theForm(view)}${elsewhere(view)}
      ${view.drafts?.length ? html`<h2>${_("Drafts")}</h2>${view.drafts.map(draft)}` : nothing}
      ${view.tasks.length ? html`<h2>${_("Tasks so far")}</h2>${view.tasks.map(task)}` : nothing}`;
  };
}

/** @param {boolean} hasSite @param {string} kind */
function fromHome(hasSite, kind) {
  const site = hasSite
    ? _(
        "Once you have set the task, a link to it on the site appears below. There they hand in their work as a file.",
      )
    : html`${_("For that, put the site on any web space, and make a link to the task there. This command writes it:")} <code>rolling-huckepack site FOLDER</code>`;
  return html`<p class="rh-desk-from-home">${_("Students cannot reach this computer from home.")} ${kind === "test" ? nothing : site}</p>`;
}
