import { base } from "../browser/base-url";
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
