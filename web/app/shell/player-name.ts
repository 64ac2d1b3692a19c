import { signal } from "@preact/signals";
import { readStored, writeStored } from "../browser/storage";

/** The server's default limit. If a server sets a lower one, the user sees its refusal. */
export const MAX_NAME = 40;

/** The name last played under. */
export const playerName = signal(readStored("name") ?? "");

export function savePlayerName(name: string): void {
  playerName.value = name;
  writeStored("name", name);
}
