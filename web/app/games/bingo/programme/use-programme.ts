import { useEffect, useState } from "preact/hooks";
import type { BingoSettings, ProgrammeEntry } from "../../../protocol";
import { errorText } from "../../../text";
import { fitsMessage } from "../setup/use-settings";
import type { BingoRoom } from "../state";
import { t } from "./text";

/** A game with its settings, which the protocol's type leaves open. */
export type Entry = ProgrammeEntry & Omit<BingoSettings, "title" | "programme">;

/** The games with all their settings, null until they have come, and what replaces them. */
export function useProgramme(room: BingoRoom) {
  const [games, setGames] = useState<Entry[] | null>(null);
  const fetch = async () => {
    const { answer } = await room.ask({ kind: "programme" });
    if (answer?.kind === "programme") setGames(answer.programme);
  };
  // A change to settings that guests do not see shows only as a new `you`.
  useEffect(() => void fetch(), [room, room.you.value]);

  /** Gives why the games were not saved, or null once they are in `games`. */
  const save = async (programme: Entry[]): Promise<string | null> => {
    if (!fitsMessage(programme)) return t.tooLarge;
    const refused = await room.act({ kind: "set_programme", programme });
    if (refused) return errorText(refused);
    await fetch();
    return null;
  };
  return { games, save };
}

/** Swaps two games. An interval stays where it is in the night. */
export function swapped(games: Entry[], a: number, b: number): Entry[] {
  return games.map(({ intermission }, place) => {
    const source = games[place === a ? b : place === b ? a : place];
    return { name: "", ...source, intermission };
  });
}

/** An interval after the game stays, after the one before it. */
export function without(games: Entry[], gone: number): Entry[] {
  return games.flatMap((game, place) => {
    if (place === gone) return [];
    return place === gone - 1
      ? { ...game, intermission: game.intermission ?? games[gone]?.intermission }
      : game;
  });
}
