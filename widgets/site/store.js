// The people on this device and their work, in the browser's database. docs/formats.md describes it.

const NAME = "rolling-huckepack";
const VERSION = 1;

/** @typedef {{ id: string, learner: string | null, nickname: string | null, revision: number, worked: boolean }} Person */
/** @typedef {[key: string, text: string]} Row */

/** @type {Promise<IDBDatabase> | undefined} */
let database;

/** @template T @param {IDBRequest<T>} request @returns {Promise<T>} */
const result = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

async function open() {
  const request = indexedDB.open(NAME, VERSION);
  request.onupgradeneeded = () => {
    request.result.createObjectStore("people", { keyPath: "id" });
    request.result.createObjectStore("work", { keyPath: ["person", "key"] });
  };
  const opened = await result(request);
  opened.onversionchange = () => opened.close();
  return opened;
}

/**
 * Runs a job in one transaction.
 * @template T
 * @param {IDBTransactionMode} mode
 * @param {(people: IDBObjectStore, work: IDBObjectStore) => Promise<T>} job
 */
async function transact(mode, job) {
  /** @type {IDBTransaction | undefined} */
  let transaction;
  try {
    database ??= open();
    transaction = (await database).transaction(["people", "work"], mode);
    const ended = new Promise((oncomplete, onabort) =>
      Object.assign(transaction ?? {}, { oncomplete, onabort }),
    );
    return (
      await Promise.all([job(transaction.objectStore("people"), transaction.objectStore("work")), ended])
    )[0];
  } catch (error) {
    database = undefined; // Safari drops its connections
    try {
      transaction?.abort();
    } catch {} // it has ended by itself
    throw error;
  }
}

const allOf = (/** @type {string} */ id) => IDBKeyRange.bound([id], [id, []]);

/** @param {string} id @returns {Person} */
export const newcomer = (id) => ({ id, learner: null, nickname: null, revision: 0, worked: false });

/** @returns {Promise<Person[]>} */
export const everyone = () => transact("readonly", (people) => result(people.getAll()));

/**
 * A person with their work, or nothing if they are still at the `known` revision.
 * @param {string} id @param {number} [known] @returns {Promise<{ person: Person, rows: Row[] } | undefined>}
 */
export const read = (id, known) =>
  transact("readonly", async (people, work) => {
    const person = (await result(people.get(id))) ?? newcomer(id);
    if (person.revision === known) return undefined;
    const rows = await result(work.getAll(allOf(id)));
    return { person, rows: rows.map(({ key, text }) => [key, text]) };
  });

/**
 * Stores changes as the next revision. Returns false, and stores nothing, if another tab has been quicker.
 * @param {Person} person @param {Iterable<[string, string | null]>} changes
 */
export const write = (person, changes) =>
  transact("readwrite", async (people, work) => {
    if (((await result(people.get(person.id)))?.revision ?? 0) !== person.revision) return false;
    for (const [key, text] of changes) {
      if (text === null) work.delete([person.id, key]);
      else work.put({ person: person.id, key, text });
    }
    people.put({ ...person, revision: person.revision + 1 });
    return true;
  });

/** @param {string} id */
export const remove = (id) =>
  transact("readwrite", async (people, work) => {
    work.delete(allOf(id));
    people.delete(id);
  });

/** A small thing that the device remembers, if the browser lets it. @param {string} name */
export function note(name) {
  const key = `${NAME} site ${name}`;
  /** @template T @param {() => T} action */
  const attempt = (action) => {
    try {
      return action();
    } catch {
      return undefined;
    }
  };
  return {
    key,
    get: () => attempt(() => localStorage.getItem(key)) ?? null,
    set: (/** @type {string} */ text) => attempt(() => localStorage.setItem(key, text)),
  };
}
