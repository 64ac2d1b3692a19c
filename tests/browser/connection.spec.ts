import type { WebSocketRoute } from "@playwright/test";
import type { Message, Request } from "../../web/app/protocol";
import { expect, expectAccessible, type Page, shot, test } from "./harness";
import { heaps, moves, startNim, startNimWith, stone, yourTurn } from "./nim/players";

interface Meddling {
  /** Each gives what to pass on, or null for nothing. */
  up?(request: Request, socket: WebSocketRoute): object | null;
  down?(message: Message, socket: WebSocketRoute): object | null;
}

/** Sits between the page and the real server, and lists what the page sent. */
async function meddle(page: Page, { up = (r) => r, down = (m) => m }: Meddling) {
  const sent: Request[] = [];
  await page.routeWebSocket("**/ws", (socket) => {
    const server = socket.connectToServer();
    socket.onMessage((text) => {
      sent.push(JSON.parse(String(text)));
      const passed = up(JSON.parse(String(text)), socket);
      if (passed) server.send(JSON.stringify(passed));
    });
    server.onMessage((text) => {
      const passed = down(JSON.parse(String(text)), socket);
      if (passed) socket.send(JSON.stringify(passed));
    });
  });
  return sent;
}

function refuse(socket: WebSocketRoute, id: string, code: string, more = {}): null {
  socket.send(
    JSON.stringify({ type: "error", id, code, message: "As the server put it.", ...more }),
  );
  return null;
}

async function takeOne(page: Page): Promise<void> {
  await stone(page, 1, "ABC"[(await heaps(page)).findIndex((size) => size > 2)]).click();
}

test("a move whose answer was cut off is resent, and played once", async ({ open }) => {
  const page = await open("desktop");
  let cut = false;
  let answered = false;
  const sent = await meddle(page, {
    down(message, socket) {
      answered ||= cut && message.type === "ok";
      if (cut || (message.type !== "event" && message.type !== "ok")) return message;
      if (message.type === "ok") {
        cut = true;
        void socket.close();
      }
      return null;
    },
  });
  await startNim(page);
  await takeOne(page);
  await expect.poll(() => answered).toBe(true);
  await expect(moves(page)).toHaveCount(2);
  const [first, ...resent] = sent.filter(({ type }) => type === "act");
  expect(first).toHaveProperty("seen");
  expect(resent, "the same id, and `seen` as it was").toEqual([first]);
});

test("a request that is put off is sent again under its id", async ({ open }) => {
  const page = await open("desktop");
  const excuses = ["unavailable", "rate_limited"];
  const sent = await meddle(page, {
    up(request, socket) {
      if (request.type !== "act") return request;
      const code = excuses.shift();
      return code ? refuse(socket, request.id, code, { retry_after_ms: 50 }) : request;
    },
  });
  await startNim(page);
  await takeOne(page);
  await expect(moves(page)).toHaveCount(2);
  const [first, ...resent] = sent.filter(({ type }) => type === "act");
  expect(resent).toEqual([first, first]);
});

test("an unknown code is shown in the server's words", async ({ open }) => {
  const page = await open("desktop");
  await meddle(page, { up: (r, socket) => (r.type === "act" ? refuse(socket, r.id, "novel") : r) });
  await startNim(page);
  await takeOne(page);
  await expect(page.getByText("As the server put it.")).toBeVisible();
  await expect(yourTurn(page)).toBeVisible();
});

test("a missed event leads to a resume", async ({ open }) => {
  const page = await open("desktop");
  let missed = 0;
  const sent = await meddle(page, {
    down: (m) => (m.type === "event" && missed++ === 0 ? null : m),
  });
  await startNim(page);
  sent.length = 0;
  await takeOne(page);
  await expect(moves(page)).toHaveText([/^1You/, /^2Computer/]);
  expect(sent).toContainEqual(expect.objectContaining({ type: "join", resume: true }));
});

test("a socket that looks open but is dead is replaced on waking", async ({ open }) => {
  const page = await open("desktop");
  let latest: WebSocketRoute | undefined;
  let dead: WebSocketRoute | undefined;
  const sent = await meddle(page, {
    up(request, socket) {
      latest = socket;
      return socket === dead ? null : request;
    },
    // A message that got through would show the page that the socket lives, and lengthen its wait.
    down: (message, socket) => (socket === dead ? null : message),
  });
  await startNim(page);
  dead = latest;
  await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  await expect.poll(() => sent.filter(({ type }) => type === "hello").length).toBe(2);
  await takeOne(page);
  await expect(moves(page)).toHaveCount(2);
});

test("no more than 32 requests wait for an answer", async ({ open, server }) => {
  const page = await open("desktop");
  await (await open("phone")).goto(await startNim(page));
  const box = page.getByRole("textbox", { name: "Message" });
  await box.waitFor();
  await server.kill();
  // One place is kept for the resume.
  for (let line = 1; line <= 32; line++) {
    await box.fill(`line ${line}`);
    await box.press("Enter");
  }
  await expect(page.getByText("That is too much at once")).toBeVisible();
  await expect(page.locator(".chat-line.unsent")).toHaveCount(31);
  await expect(box, "what was refused is not lost").toHaveValue("line 32");
});

test("a bad token starts afresh", async ({ open }) => {
  const page = await open("desktop");
  await page.goto("/");
  await page.evaluate(() => localStorage.setItem("parlor.token", "undefined"));
  await startNim(page);
  await page.reload();
  await expect(yourTurn(page)).toBeVisible();
});

test("two fresh tabs end up as one player, and both stay current", async ({ open }) => {
  const room = await startNim(await open("desktop"));
  const first = await open("desktop");
  const second = await first.context().newPage();
  // Neither is welcomed until both have said hello without a token.
  const welcomes: (() => void)[] = [];
  for (const tab of [first, second]) {
    await meddle(tab, {
      down(message, socket) {
        if (message.type !== "welcome" || welcomes.length === 2) return message;
        welcomes.push(() => socket.send(JSON.stringify(message)));
        if (welcomes.length === 2) for (const welcome of welcomes) welcome();
        return null;
      },
    });
  }
  await Promise.all([first.goto(room), second.goto(room)]);
  // Without a reload, each tab keeps the identity that it settled on.
  for (const tab of [first, second]) await tab.getByRole("link", { name: "of your own" }).click();
  await first.getByRole("button", { name: "Start the game" }).click();
  await expect(yourTurn(first)).toBeVisible();
  await second.getByRole("link", { name: "All games" }).click();
  await second.getByLabel("Room code").fill(first.url());
  await second.getByRole("button", { name: "Join" }).click();
  await expect(yourTurn(second)).toBeVisible();
  await takeOne(second);
  await expect(moves(first)).toHaveCount(2);
});

test("a browser that forbids storage keeps its seat through a restart", async ({
  open,
  server,
}) => {
  const page = await open("desktop");
  await page.addInitScript(() => {
    for (const store of ["localStorage", "sessionStorage"]) {
      Object.defineProperty(window, store, {
        get() {
          throw new DOMException("Denied", "SecurityError");
        },
      });
    }
  });
  await startNimWith(page, { heaps: [3, 5, 7] });
  await server.kill();
  await server.start();
  await takeOne(page);
  await expect(moves(page)).toHaveCount(2);
});

test("a server that is too new asks for a reload", async ({ open }) => {
  const page = await open("phone");
  await meddle(page, { up: (r) => (r.type === "hello" ? { ...r, protocol: 0 } : r) });
  await page.goto("/r/KXQ7PM");
  await expect(page.getByRole("heading", { name: "Parlor has been updated" })).toBeVisible();
  await expectAccessible(page);
  await shot(page, "outdated");
});

test("a slow room shows that it is loading, and a full one says so", async ({ open }) => {
  const page = await open("phone", { colorScheme: "dark" });
  const answers: (() => void)[] = [];
  await meddle(page, {
    up(request, socket) {
      if (request.type !== "join") return request;
      answers.push(() => refuse(socket, request.id, "room_full"));
      return null;
    },
  });
  await page.goto("/r/KXQ7PM");
  await expect(page.getByText("Setting the table…")).toBeVisible();
  await shot(page, "loading");
  await expect.poll(() => answers.length).toBe(1);
  answers[0]?.();
  await expect(page.getByRole("heading", { name: "This room is full" })).toBeVisible();
  await expectAccessible(page);
  await shot(page, "room-full");
});
