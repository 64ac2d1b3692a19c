import type { ComponentType } from "preact";
import type { Refused } from "../net/connection";
import type { Settings } from "../protocol";
import type { Apply, Kind, Room } from "../state/room";

export interface SetupProps {
  /** Opens a room and goes there, or gives the refusal. */
  create(name: string, settings: Settings): Promise<Refused | null>;
}

export interface PageProps<K extends Kind> {
  room: Room<K>;
  /** The word after the code in `/r/CODE/WORD`. */
  subPage: string | null;
}

/** What `games/KIND/index.tsx` exports by default. Its styles are `style.css`, beside it. */
export interface Game<K extends Kind = Kind> {
  /** The form on `/new/KIND`, below the page's heading. */
  Setup: ComponentType<SetupProps>;
  /** The whole of `/r/CODE`, with its own `h1`. */
  Page: ComponentType<PageProps<K>>;
  apply: Apply<K>;
}
