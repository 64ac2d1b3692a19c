import { base } from "../browser/base-url";
import { Connection } from "../net/connection";

export const socketUrl = new URL("ws", base).href.replace(/^http/, "ws");

export const newConnection = () => new Connection(socketUrl);

export const connection = newConnection();

/** Checks a connection whenever its socket may have died unnoticed. Returns how to stop that. */
export function checkOnWaking(watched: Connection): () => void {
  const lifetime = new AbortController();
  const options = { signal: lifetime.signal };
  const check = () => watched.check();
  document.addEventListener("visibilitychange", () => document.hidden || check(), options);
  for (const name of ["pageshow", "online", "offline"]) addEventListener(name, check, options);
  addEventListener("storage", ({ key }) => key === "parlor.token" && check(), options);
  return () => lifetime.abort();
}

checkOnWaking(connection);
