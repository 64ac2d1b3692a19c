import { signal } from "@preact/signals";
import { base } from "../browser/base-url";
import { recall, remember } from "../browser/storage";
import { Connection } from "../net/connection";

export const socketUrl = new URL("ws", base).href.replace(/^http/, "ws");

export const newConnection = () => new Connection(socketUrl);

export const connection = newConnection();

const check = () => connection.check();
document.addEventListener("visibilitychange", () => document.hidden || check());
addEventListener("pageshow", check);
addEventListener("online", check);
addEventListener("offline", check);
addEventListener("storage", ({ key }) => key === "parlor.token" && check());

/** The server's default; under a lower limit, its refusal is shown. */
export const MAX_NAME = 40;

/** The name last played under. */
export const playerName = signal(recall("name") ?? "");

export function rememberName(name: string): void {
  playerName.value = name;
  remember("name", name);
}
