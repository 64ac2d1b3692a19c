import type { Message, Request } from "../../../web/app/protocol";
import { expect, type Page } from "../harness";
import { noticeSwitch } from "../harness/push";

export const status = (page: Page) => page.locator(".notice-switch").getByRole("status");

export async function switchOn(page: Page): Promise<void> {
  await noticeSwitch(page).click();
  await expect(status(page)).toHaveText(/^On for all your Go games/);
}

export const workerCount = (page: Page) =>
  page.evaluate(async () => (await navigator.serviceWorker.getRegistrations()).length);

/** Lists what the page's sockets send from now on, once the server has agreed to it. */
export function watchAccepted(page: Page): Request[] {
  const accepted: Request[] = [];
  page.on("websocket", (socket) => {
    const unanswered: Request[] = [];
    socket.on("framesent", ({ payload }) => unanswered.push(JSON.parse(String(payload))));
    socket.on("framereceived", ({ payload }) => {
      const reply: Message = JSON.parse(String(payload));
      if (reply.type !== "ok" && reply.type !== "joined") return;
      const index = unanswered.findIndex((request) => "id" in request && request.id === reply.id);
      if (index >= 0) accepted.push(...unanswered.splice(index, 1));
    });
  });
  return accepted;
}

export const subscriptionsIn = (requests: Request[]) =>
  requests.flatMap((request) =>
    request.type === "act" && request.action.kind === "subscribe_push"
      ? request.action.subscription
      : [],
  );

/** What the server was last told: whether the page is out of sight. */
export const lastBackground = (requests: Request[]) =>
  requests.findLast((request) => "background" in request)?.background;
