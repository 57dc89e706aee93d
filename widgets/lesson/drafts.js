// What is typed but not yet sent. In the app a page is drawn anew when the teacher calls the class elsewhere.

/** @template Draft @typedef {{ read: () => Draft | undefined, write: (draft: Draft | null) => void }} Drafts */

/**
 * Returns the store of a step's draft, for this student in this tab alone.
 * @template Draft
 * @param {import("../core/frame.js").Frame} frame
 * @param {string | number} [part]
 * @returns {Drafts<Draft>}
 */
export function draftsOf(frame, part = "") {
  const { app, mark } = frame.host;
  const key = `rolling-huckepack draft ${mark} ${frame.model.get("work_key")} ${part}`;
  /** Uses the browser's storage, and goes on without it if that is refused. @template T @param {() => T} use */
  const tried = (use) => {
    try {
      return app ? use() : undefined;
    } catch {}
  };
  return {
    read: () => tried(() => JSON.parse(sessionStorage.getItem(key) ?? "null") ?? undefined),
    write: (value) => tried(() => sessionStorage.setItem(key, JSON.stringify(value ?? null))),
  };
}
