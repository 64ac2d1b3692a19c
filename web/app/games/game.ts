import type { ComponentChildren, ComponentType } from "preact";
import type { Refused } from "../net/connection";
import type { Preview, Settings } from "../protocol";
import type { Apply, Kind, Room } from "../state/room";
import type { Summary } from "./summary";

export interface SetupProps {
  /** Opens a room and goes there, or gives the refusal. */
  create(name: string, settings: Settings): Promise<Refused | null>;
}

export interface PageProps<K extends Kind> {
  room: Room<K>;
  /** The word after the code in `/r/CODE/WORD`. */
  subPage: string | null;
}

/** A game's pages. They are fetched when one of its rooms or its set-up page is opened. */
export interface Game<K extends Kind = Kind> {
  /** The form on `/new/KIND`, below the page's heading. */
  Setup: ComponentType<SetupProps>;
  /** The whole of `/r/CODE`, with its own `h1`. */
  Page: ComponentType<PageProps<K>>;
  apply: Apply<K>;
}

/** How the home page and the set-up page introduce a game. */
export interface Tile {
  name: string;
  /** Who it is for, such as "For two". */
  who: string;
  blurb: string;
  /** The link to its set-up page, and that page's heading. */
  start: string;
}

export interface TableFormProps {
  /** Whether people play each other, and not the computer. */
  isPair: boolean;
  onSubmit(settings: Settings): void;
  /** The rest of the form, with its button. */
  children: ComponentChildren;
}

/** What a group's organiser needs of a game that it can play. Only the organiser loads it. */
export interface TableParts<K extends Kind = Kind> {
  /** A `form` for a round's settings. */
  Form: ComponentType<TableFormProps>;
  /** A small picture of a game in progress. */
  Preview: ComponentType<{ preview: Extract<Preview, { kind: K }> }>;
  /** A round's settings in a few words. */
  describe(settings: Extract<Settings, { kind: K }>, isPair: boolean): string;
  /** What the picture does not show, such as the margin of a win. */
  note(preview: Extract<Preview, { kind: K }>): string | null;
  /** Someone who has not moved for this long may be stuck. */
  stuckAfterMs: number;
}

/**
 * Everything that a game's folder supplies. Every visitor loads this, so keep its imports small.
 */
export interface Manifest<K extends Kind> {
  tile: Tile;
  /** The URL of its picture, which is cropped to anything from a square to 3:2. */
  art: string;
  /** The URL of its style sheet, which is fetched with its pages. */
  styles: string;
  loadGame(): Promise<{ default: Game<K> }>;
  loadSummary(): Promise<{ default: Summary<K> }>;
  /** For a game that a group can play. */
  loadTable?(): Promise<{ default: TableParts<K> }>;
}
