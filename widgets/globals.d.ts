// The types that every script has without an import.
declare module "*.css";

/** Only workers have it, whose own types cannot be loaded beside those for a page. */
declare class FileReaderSync {
  readAsArrayBuffer(blob: Blob): ArrayBuffer;
}

/** An event in a listener on a `Target`. */
type EventOn<Target, Kind = Event> = Kind & { target: Target; currentTarget: Target };

/** A click on a button in a form with these named `Fields`. */
type FormClick<Fields> = EventOn<{ form: HTMLFormElement & Fields }>;

interface WindowEventMap {
  /** Asks for the widget with this work key to be shown. */
  "rh-show": CustomEvent<string>;
  /** The site's Python has opened a page. */
  "site-ready": CustomEvent<import("./site/python.js").Result<"open">>;
}
