import { signal } from "@preact/signals";
import { readStored, writeStored } from "../browser/storage";

/** The server's default; under a lower limit, its refusal is shown. */
export const MAX_NAME = 40;

/** The name last played under. */
export const playerName = signal(readStored("name") ?? "");

export function savePlayerName(name: string): void {
  playerName.value = name;
  writeStored("name", name);
}
