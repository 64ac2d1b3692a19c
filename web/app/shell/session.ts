import { signal } from "@preact/signals";
import { Connection } from "../net/connection";
import { recall, remember } from "../state/storage";
import { base } from "./base";

export const newConnection = () => new Connection(new URL("ws", base).href.replace(/^http/, "ws"));

export const connection = newConnection();

const check = () => connection.check();
document.addEventListener("visibilitychange", () => document.hidden || check());
addEventListener("pageshow", check);
addEventListener("online", check);
addEventListener("offline", check);
addEventListener("storage", ({ key }) => key === "parlor.token" && check());

/** The name last played under. */
export const playerName = signal(recall("name") ?? "");

export function rememberName(name: string): void {
  playerName.value = name;
  remember("name", name);
}
