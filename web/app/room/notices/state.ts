// Switching notices on and off, and what the switch shows meanwhile.

import { signal } from "@preact/signals";
import { noticesWanted, wantNotices } from "../../shell/service-worker";
import type { Room } from "../../state/room";
import { attempt } from "../../ui/toast";
import { subscribeOtherGames } from "./other-games";
import { endSubscription, ensureSubscription, isLive, ownEndpoints } from "./subscription";
import { askPermission, obstacle, permission } from "./support";

type Problem = "dismissed" | "failed" | "serviceRefused";

/** Why the last attempt came to nothing. */
export const problem = signal<Problem | null>(null);

/** The attempt that is under way. A later one, or switching off, replaces it and so cancels it. */
export const progress = signal<{ step: "asking" | "subscribing" } | null>(null);

/** A new subscription waits for the last unsubscribe, which could otherwise cancel it too. */
let ending = Promise.resolve();

/** Where this game's notices go. "elsewhere" is another browser, or this one at another address. */
export function destination(room: Room<"go">): "here" | "elsewhere" | null {
  const endpoints = room.you.value.push_endpoints ?? [];
  if (room.isPending("unsubscribe_push")) return null;
  const own = ownEndpoints();
  const canShow = noticesWanted.value && permission.value === "granted" && isLive.value;
  if (canShow && endpoints.includes(own[0] ?? "")) return "here";
  return endpoints.some((endpoint) => !own.includes(endpoint)) ? "elsewhere" : null;
}

/** Gives false if it failed, and true if it worked or was cancelled. */
async function subscribe(room: Room<"go">): Promise<boolean> {
  const own = { step: "subscribing" } as const;
  progress.value = own;
  problem.value = null;
  const isCurrent = () => progress.peek() === own;
  const finish = (worked: boolean, why: Problem | null = null) => {
    if (!isCurrent()) return true;
    problem.value = why;
    progress.value = null;
    return worked;
  };
  await ending;
  const subscription = await ensureSubscription(isCurrent).catch(() => "failed" as const);
  if (subscription === "failed") return finish(false, "failed");
  if (!subscription || !isCurrent()) return finish(false);

  const isSeated = () => room.isOpen && room.you.peek().color !== null;
  if (isSeated() && !room.you.peek().push_endpoints?.includes(subscription.endpoint)) {
    const refused = await room.act({ kind: "subscribe_push", subscription });
    if (refused && isSeated()) {
      return finish(false, refused.code === "not_allowed" ? "serviceRefused" : "failed");
    }
  }
  void subscribeOtherGames(room, subscription);
  return finish(true);
}

function stop(): void {
  wantNotices(false);
  ending = ending.then(endSubscription);
}

/** For a game that is opened while notices are on. It never asks for permission. */
export function keepSubscribed(room: Room<"go">): void {
  const isAllowed = noticesWanted.peek() && !obstacle() && permission.peek() === "granted";
  if (isAllowed && room.isOpen && room.view.peek().phase !== "finished") void subscribe(room);
}

/** Clears the error of a failed attempt to switch on, so that a later page does not show it. */
export function forgetProblem(): void {
  if (!noticesWanted.peek()) problem.value = null;
}

/** Call it directly in the click's handler, or Safari does not ask for permission. */
export async function switchOn(room: Room<"go">): Promise<void> {
  const own = { step: "asking" } as const;
  progress.value = own;
  problem.value = null;
  await askPermission().catch(() => {});
  if (progress.peek() !== own) return;
  if (permission.peek() !== "granted") {
    problem.value = permission.peek() === "default" ? "dismissed" : null;
    progress.value = null;
    return;
  }
  await ending;
  const wasWanted = noticesWanted.peek();
  wantNotices(true);
  // Other games may depend on a subscription that was there before.
  if (!(await subscribe(room)) && !wasWanted) stop();
}

export async function switchOff(room: Room<"go">): Promise<void> {
  progress.value = null;
  problem.value = null;
  stop();
  await attempt(room.act({ kind: "unsubscribe_push" }));
}
