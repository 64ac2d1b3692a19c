import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { pictureUrl } from "../browser/base-url";
import type { Line } from "../games/summary";
import { Illustration } from "../kinds/illustration";
import { connection } from "../shell/connection";
import { Link } from "../shell/router";
import type { Kind } from "../state/room";
import { Button } from "../ui/button";
import { Icon } from "../ui/icon";
import { relativeTime } from "./relative-time";
import { t } from "./text";

const ICONS = { turn: "play", won: "trophy", hidden: "check" } as const;

export interface Entry extends Line {
  kind: Kind;
  room: string;
  at: number;
  /** A control beside the row. */
  action?: ComponentChildren;
}

function Thumbnail({ entry: { kind, room, picture, colour } }: { entry: Entry }) {
  return (
    <div class="game-thumbnail" style={colour && { boxShadow: `0 0 0 3px ${colour}` }}>
      {picture ? <img src={pictureUrl(room, picture)} alt="" /> : <Illustration kind={kind} />}
    </div>
  );
}

interface Props {
  entries: Entry[];
  few: number;
  /** A control below the list. */
  footer?: ComponentChildren;
}

/** Shows the first `few`, and the rest on request. */
export function GameList({ entries, few, footer }: Props) {
  const [all, setAll] = useState(false);
  const rooms = new Map<string, number>();
  // A room can hold many games, and a row must keep the focus while the order changes.
  const keyOf = (room: string) => {
    const nth = (rooms.get(room) ?? 0) + 1;
    rooms.set(room, nth);
    return `${room} ${nth}`;
  };
  return (
    <>
      <ul class="game-list">
        {(all ? entries : entries.slice(0, few)).map((entry) => (
          <li key={keyOf(entry.room)} data-tone={entry.tone} data-has-action={!!entry.action}>
            <Link
              to={`r/${entry.room}${entry.subPage ? `/${entry.subPage}` : ""}`}
              class="game-row"
            >
              <Thumbnail entry={entry} />
              <strong>{entry.title}</strong>
              <span class="hint">{entry.detail}</span>
              <span class="badge">
                {entry.tone && <Icon name={ICONS[entry.tone]} />}
                {entry.status}
              </span>
              <time dateTime={new Date(entry.at).toISOString()}>
                {relativeTime(entry.at, connection.now())}
              </time>
            </Link>
            {entry.action}
          </li>
        ))}
      </ul>
      {(entries.length > few || footer) && (
        <div class="row end">
          {entries.length > few && (
            <Button variant="quiet" size="small" aria-expanded={all} onClick={() => setAll(!all)}>
              {all ? t.fewer : t.all(entries.length)}
            </Button>
          )}
          {footer}
        </div>
      )}
    </>
  );
}
