// Tells a school's learning platform how far its student is, by SCORM 1.2.
// rolling_huckepack/site/scorm.py makes the package.
import { _ } from "../core/words.js";

/** @typedef {import("../app/page.js").Listener} Listener */
/** @typedef {Record<`LMS${"Initialize" | "Finish" | "Commit" | "GetValue" | "SetValue"}`, (...values: string[]) => string>} Api */

/** Finds the platform's API in a window around this frame, or around the one that has opened this window. */
function findApi() {
  for (const first of [window, window.top?.opener]) {
    for (let frame = first; frame; frame = frame === frame.parent ? null : frame.parent) {
      try {
        if (frame.API) return /** @type {Api} */ (frame.API);
      } catch {} // a window of another host
    }
  }
  return undefined;
}

export class Platform {
  /** Whose work is shown. Students who share a browser each have their own. */
  person = "scorm";
  /** @type {Api | undefined} */
  #api;
  /** @type {Map<string, string>} */
  #sent = new Map();

  #core;

  /** @param {number} core the page is complete once the tasks of so many sections are done */
  constructor(core) {
    this.#core = core;
    const [api, began] = [findApi(), Date.now()];
    const student = String(api?.LMSInitialize("")) === "true" && api?.LMSGetValue("cmi.core.student_id");
    if (!api || !student) return;
    [this.#api, this.person] = [api, `scorm ${student}`];
    const [status, section] = [this.#get("core.lesson_status"), Number(this.#get("core.lesson_location"))];
    if (section) history.replaceState(null, "", `#${section}`);
    // Without "suspend", a platform would begin a new attempt at the next visit.
    this.#set({
      "core.exit": "suspend",
      ...(status === "not attempted" && { "core.lesson_status": "incomplete" }),
    });
    addEventListener("pagehide", () => {
      this.#set({ "core.session_time": new Date(Date.now() - began).toISOString().slice(11, 19) });
      api.LMSFinish("");
    });
  }

  /** Listens in on a page. @param {Listener} page @param {import("./line.js").Line} line @returns {Listener} */
  follow(page, line) {
    if (!this.#api) {
      const textContent = _(
        "The learning platform does not hear of this work. Open the page from your course.",
      );
      document.body.prepend(
        Object.assign(document.createElement("p"), { className: "app-problem", textContent }),
      );
      return page;
    }
    const score = async () => {
      const [points, outOf] = (await line.call("score"))?.value ?? [0, 0];
      if (outOf) this.#set(this.#raised("core", points / outOf));
    };
    let revision = 0;
    const heard = (/** @type {import("../app/page.js").PageEvent} */ event) => {
      page.heard(event);
      if (event.section) this.#set({ "core.lesson_location": event.section.number + 1 });
      if (event.progress) this.#progress(event.progress);
      // Work that the browser cannot store has no new revision, and counts all the same.
      if (revision !== line.work.person.revision || line.work.isUnsaved) score();
      revision = line.work.person.revision;
    };
    return { ...page, heard };
  }

  /** Each section with tasks is an objective. @param {[number, number][]} sections */
  #progress(sections) {
    const numbered = sections.map(([done, all], number) => ({ done, all, number })).filter(({ all }) => all);
    /** @type {Record<string, string | number>} */
    const values = {};
    for (const [index, { done, all, number }] of numbered.entries()) {
      const place = `objectives.${index}`;
      Object.assign(values, { [`${place}.id`]: `section-${number + 1}` }, this.#raised(place, done / all));
      if (done === all) values[`${place}.status`] = "completed";
    }
    const isComplete = numbered.every(({ done, all, number }) => done === all || number >= this.#core);
    if (isComplete && this.#get("core.lesson_status") === "incomplete")
      values["core.lesson_status"] = "completed";
    this.#set(values);
  }

  /** The values of a score, which never falls: a student begins blank in another browser. @param {string} place @param {number} share */
  #raised(place, share) {
    const raw = Math.max(Math.round(100 * share), Number(this.#get(`${place}.score.raw`)) || 0);
    return { [`${place}.score.min`]: 0, [`${place}.score.max`]: 100, [`${place}.score.raw`]: raw };
  }

  /** @param {string} name */
  #get(name) {
    return this.#api?.LMSGetValue(`cmi.${name}`);
  }

  /** Sends only what is new, since a platform may wait for its server each time. @param {Record<string, unknown>} values */
  #set(values) {
    const changed = Object.entries(values).filter(([name, value]) => this.#sent.get(name) !== `${value}`);
    for (const [name, value] of changed) {
      this.#api?.LMSSetValue(`cmi.${name}`, `${value}`);
      this.#sent.set(name, `${value}`);
    }
    if (changed.length) this.#api?.LMSCommit("");
  }
}
