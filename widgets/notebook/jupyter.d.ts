// The parts of JupyterLab that we use. Its own types are in packages that we do not install.
import type { AnyModel } from "@anywidget/types";
import type { Page } from "./page.js";

interface Data {
  "application/vnd.jupyter.widget-view+json"?: { model_id: string };
  "application/x-rolling-huckepack-work"?: string | string[];
  "text/html"?: string;
  "text/plain"?: string;
}

export interface Output {
  output_type: string;
  data?: Data;
  metadata?: { rolling_huckepack?: { tag?: string; time?: number } };
}

/** A notebook as JSON. */
export interface NotebookFile {
  cells: { cell_type: string; metadata: { tags?: string[] }; outputs?: Output[] }[];
  metadata: Record<string, unknown>;
}

export interface Cell {
  type: string;
  executionCount: number | null;
  executionState?: "running" | "idle";
  sharedModel: { source: string };
  outputs?: { length: number; get(index: number): { data: Data } };
}

export interface NotebookModel {
  cells: Iterable<Cell>;
  dirty: boolean;
  isDisposed: boolean;
  contentChanged: { connect(listener: () => void): void };
  sharedModel: { cells?: { id: string }[]; toJSON(): NotebookFile };
  getMetadata(key: "rolling_huckepack"): { teachers_copy?: boolean } | undefined;
  toJSON(): NotebookFile;
  fromJSON(notebook: NotebookFile): void;
  /** Our own addition. */
  rollingHuckepack?: Page;
}

/** An open notebook. */
export interface Context {
  model: NotebookModel;
  path: string;
  ready: Promise<void>;
  urlResolver: { getDownloadUrl(path: string): Promise<string> };
  save(...options: unknown[]): Promise<unknown>;
  saveAs(...options: unknown[]): Promise<unknown>;
}

interface Traits {
  _anywidget_id?: string;
  _dom_classes?: string[];
  children?: Widget[];
  outputs?: Output[];
  work_key?: string;
}

/** A part of JupyterLab's window, such as an output or a cell. */
interface Part {
  node: HTMLElement;
  parent: Part | null;
}

/** The part that shows a notebook's cells. */
export interface Notebook extends Part {
  widgets: Part[];
  activeCellIndex: number;
  scrollToItem(index: number, align: "center" | "start"): Promise<void>;
}

/** A widget's model. `drawnIn` is our own addition. */
export type Widget = AnyModel<Traits> & {
  model_id: string;
  views: Record<string, Promise<{ displayed: Promise<unknown>; luminoWidget: Part }>>;
  drawnIn?: HTMLElement;
};

/** The widget manager. Only JupyterLab's has a `context`. */
export interface Manager {
  context?: Context;
  has_model(id: string): boolean;
  get_model(id: string): Promise<Widget>;
}
