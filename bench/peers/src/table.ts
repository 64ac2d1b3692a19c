// What the three peers share: messages shaped like Parlor's. Nothing is judged or stored.

export const HOST = "127.0.0.1";
/** Linux's usual cap. Node's default of 511 could drop connections in a rush. */
export const BACKLOG = 4096;
/** Socket.IO's default. At Colyseus's own 3 s, pings would be charged to the calls. */
export const PING_SECONDS = 25;

export type Game = "bingo" | "go";

export interface Join {
  room: string;
  name: string;
  game: Game;
}

export interface Act {
  id: string;
  action: { kind: "call" } | { kind: "play"; at: string; number: number };
}

/** A room's whole state: how many events it has had. */
export class Table {
  private seq = 0;

  /** The card is dealt and sent, but not kept. */
  joined({ room, name, game }: Join) {
    const cards = game === "bingo" ? [{ rows: deal(), marks: [] }] : undefined;
    return { type: "joined", room, seq: this.seq, you: { kind: game, name, cards } };
  }

  /** The event for the room, and the answer for whoever acted. */
  act({ id, action }: Act) {
    const seq = ++this.seq;
    const event =
      action.kind === "call"
        ? { kind: "called", ball: (seq % 75) + 1, number: seq }
        : {
            kind: "played",
            color: action.number % 2 === 1 ? "black" : "white",
            at: action.at,
            number: action.number,
            captured: [],
          };
    return { event: { type: "event", seq, event }, ok: { type: "ok", id, seq } };
  }
}

const FIVE = [0, 1, 2, 3, 4];

/** Each cell draws from three balls of its own, so that none comes twice. */
function deal(): number[][] {
  return FIVE.map((row) =>
    FIVE.map((column) =>
      row === 2 && column === 2 ? 0 : column * 15 + row * 3 + 1 + Math.floor(Math.random() * 3),
    ),
  );
}

const tables = new Map<string, Table>();

/** For the peers whose rooms are bare names. A process lasts one trial, so none is removed. */
export function tableOf(room: string): Table {
  const table = tables.get(room) ?? new Table();
  tables.set(room, table);
  return table;
}

/** The load generator reads the port from the first line of output. */
export function announce(address: { port: number | undefined } | string | null): void {
  if (typeof address === "string" || !address?.port) throw new Error("Not listening on a port.");
  console.log(`http://${HOST}:${address.port}`);
}
