import { signal } from "@preact/signals";
import type { Refused } from "../net/connection";

/** Why the seat's link that opened this page did not work, until the game's page has said so. */
export const refusedSeatLink = signal<Refused | null>(null);
