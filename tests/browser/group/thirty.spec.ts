import { expect, expectAccessible, type Page, shot, test } from "../harness";
import { expectLaidOut } from "../harness/layout";
import { button, openGroup, startRound } from "./people";

const NAMES = `Aki Bo Cy Di Ed Flo Gus Hal Ida Jo Kit Lu Mo Nia Oz Pia Quin Ray Sam Sam Tao Uma Vic
  Wen Xi Yan Zoe 美咲 نور Maximiliana-Konstantina`.split(/\s+/);

/**
 * Thirty pupils as sockets in one page. In each round, every fifth gives up three games or its one,
 * and the others make a few moves, with hints where there are any.
 */
async function fillClass(page: Page, room: string) {
  await page.goto("/");
  await page.evaluate(
    async ([room, names]) => {
      async function connect(join, token, onMessage) {
        const socket = new WebSocket(`ws://${location.host}/ws`);
        const state = { socket };
        const waiting = new Map();
        const request = (message) =>
          new Promise((resolve) => {
            const id = `${Math.random()}`;
            waiting.set(id, resolve);
            socket.send(JSON.stringify({ ...message, id }));
          });
        state.act = (action) => request({ type: "act", action });
        await new Promise((resolve) => {
          socket.onopen = () => socket.send(JSON.stringify({ type: "hello", protocol: 1, token }));
          socket.onmessage = ({ data }) => {
            const message = JSON.parse(data);
            if (message.type === "welcome") resolve(message.token);
            if (message.type !== "presence") Object.assign(state, message);
            if (message.event?.kind === "changed") Object.assign(state.view, message.event.view);
            waiting.get(message.id)?.(message);
            onMessage?.(state, message);
          };
        });
        await request({ type: "join", ...join });
        return state;
      }
      async function play(pupil, index) {
        const game = await connect({ room: pupil.you.seat.room }, pupil.token);
        const isAlone = game.view.players === 1;
        for (let tries = 0; index % 5 === 0 && tries < (isAlone ? 3 : 1); tries++) {
          await game.act({ kind: "resign" });
          if (isAlone) await game.act({ kind: "next_round" });
        }
        for (let turn = 0; turn < index % 4; turn++) {
          if (index % 3 === 0) await game.act({ kind: "hint" });
          await game.act({ kind: "take", heap: 0, count: 1, number: 2 * turn + 1 });
        }
      }
      window.pupils = [];
      for (const [index, name] of names.entries()) {
        const onMessage = (pupil, { type, you }) => {
          if (type !== "you" || you.seat?.result) return;
          void (you.seat?.room ? play(pupil, index) : pupil.act({ kind: "open_game" }));
        };
        window.pupils.push(await connect({ room, name }, undefined, onMessage));
      }
    },
    [room, NAMES],
  );
}

test("the organiser sees thirty pupils at once, in each language", async ({ open }) => {
  const teacher = await open("desktop");
  const code = await openGroup(teacher, "Class 7B");
  const pupils = await open("desktop");
  await fillClass(pupils, code);
  await startRound(teacher, "Everyone against the computer", (form) =>
    form.getByRole("combobox", { name: "Challenge" }).selectOption("9. Three large heaps"),
  );
  const boards = teacher.locator(".group-board");
  await expect(boards.getByRole("img")).toHaveCount(30);
  await expect(teacher.getByText("6 stuck")).toBeVisible();
  await pupils.evaluate(() => [7, 8].map((index) => window.pupils[index].socket.close()));
  await expect(teacher.getByText("2 away")).toBeVisible();
  await expect(boards.last()).toBeInViewport({ ratio: 1 });
  await shot(teacher, "group-thirty");
  await expectAccessible(teacher);
  await teacher.getByRole("switch", { name: "Only stuck or away" }).check();
  await expect(boards).toHaveCount(8);

  await startRound(teacher, "Pairs at random", (form) =>
    expect(form.getByText("28 of 30 will play")).toBeVisible(),
  );
  await expect(boards.getByRole("img")).toHaveCount(14);
  await expect(teacher.getByText(/[3-6] of 14 finished/)).toBeVisible();
  await shot(teacher, "group-thirty-pairs");

  const projector = await open("projector", { locale: "zh-CN" });
  await projector.goto(`/r/${code}/screen`);
  await button(projector, "显示排名").click();
  await expect(projector.getByRole("listitem").nth(29)).toBeInViewport({ ratio: 1 });
  await shot(projector, "group-thirty-standings-zh");

  await button(teacher, "Private host link").click();
  const link = new URL(await teacher.getByLabel("Host link", { exact: true }).inputValue());
  const phone = await open("narrow", { locale: "ja-JP", colorScheme: "dark" });
  await phone.goto(link.pathname + link.hash);
  await expect(phone.locator(".group-board")).toHaveCount(14);
  await expectLaidOut(phone, "group-thirty-phone-ja", { clipped: ".group-board-name" });
  await expectAccessible(phone);
  await button(phone, "次のラウンド").tap();
  await expect(phone.getByRole("dialog").getByRole("combobox").first()).toBeVisible();
  await expectLaidOut(phone, "group-start-phone-ja");
});
