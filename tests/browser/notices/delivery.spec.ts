import { create, offer, playOut, sit } from "../go/players";
import { expect, offlineBar, setHidden, shot } from "../harness";
import { toastsNow } from "../harness/controls";
import { myGames, tokenOf } from "../harness/player";
import { subPathProxy } from "../harness/proxy";
import { noticeSwitch, PushBrowser, test } from "../harness/push";
import { lastBackground, status, subscriptionsIn, switchOn, watchAccepted } from "./players";

test("a player is told of their move only while they are not looking", async ({
  open,
  server,
  pushService,
}) => {
  const [aki, bo] = [await open("desktop"), await open("desktop")];
  const push = await PushBrowser.of(aki, pushService);
  const accepted = watchAccepted(aki);
  const path = await create(aki, 9);
  await switchOn(aki);
  await expect
    .poll(() => subscriptionsIn(accepted), "on the server's own computer")
    .toMatchObject([{ address: null }]);
  await sit(bo, path, "<b>Bo</b>");
  await playOut(aki, bo, "E5 C3 G7");

  await setHidden(aki, true);
  await expect.poll(() => lastBackground(accepted)).toBe(true);
  await offer(bo, "C7");
  // Notices keep their order, so none was sent for the seat or for the first move.
  const { notice, ...shown } = await push.deliverNext();
  const tag = path.slice("/r/".length);
  expect(shown).toEqual({
    title: "Go with <b>Bo</b>",
    body: "It is your move.",
    tag,
    renotify: true,
  });
  expect(push.posts).toHaveLength(1);

  await push.deliver(server.url, JSON.stringify({ ...notice, reason: "time_low" }));
  expect(await push.notifications(server.url), "one for each game").toHaveLength(1);
  await setHidden(aki, false);
  await expect.poll(() => push.notifications(server.url)).toEqual([]);
  await expect.poll(() => lastBackground(accepted)).toBe(false);

  // This tab was loaded as the set-up page, and came to the game without another load.
  await setHidden(aki, true);
  await push.deliver(server.url, JSON.stringify(notice));
  expect(await push.click()).toEqual({ focused: true });
  const opened = `${server.url}${path}#seat=${notice?.key}`;
  const granted = await push.deliver(
    server.url,
    JSON.stringify({ ...notice, reason: "seat_granted" }),
  );
  expect(granted.body).toContain("Open this to take it back.");
  expect(await push.click()).toEqual({ opened });
  await aki.goto("/");
  await push.deliver(server.url, JSON.stringify({ ...notice, address: "javascript:alert(1)//" }));
  expect(await push.click()).toEqual({ opened });

  expect((await push.deliver(server.url, "")).body).toBe("A game of Go is waiting for you.");
  expect(await push.click()).toEqual({ focused: true });
});

test("hiding a page that is offline queues nothing, and the next join says so", async ({
  open,
  server,
}) => {
  const aki = await open("desktop");
  const accepted = watchAccepted(aki);
  await create(aki, 9);
  expect(lastBackground(accepted)).toBe(false);
  await server.kill();
  await expect(offlineBar(aki)).toBeVisible();
  accepted.length = 0;
  for (let times = 0; times <= 40; times++) await setHidden(aki, times % 2 === 0);
  expect(await toastsNow(aki)).toEqual([]);
  await server.start();
  await expect.poll(() => accepted).toMatchObject([{ type: "join", background: true }]);
  await setHidden(aki, false);
  await expect
    .poll(() => accepted.slice(1))
    .toMatchObject([{ type: "background", background: false }]);
  expect(await toastsNow(aki)).toEqual([]);
});

test("a notice leads to the server's new address, where it can be switched off", async ({
  open,
  server,
  pushService,
}) => {
  await server.moveToNewAddress();
  const aki = await open("phone");
  const push = await PushBrowser.of(aki, pushService);
  const path = await create(aki, 9);
  await switchOn(aki);
  const token = await tokenOf(aki);
  const oldAddress = server.url;

  await server.moveToNewAddress();
  await expect(offlineBar(aki)).toBeVisible();
  const { body, notice } = await push.deliverNext();
  expect(body).toBe("The game has a new address. Open this to go there, in your seat.");
  await setHidden(aki, true);
  await setHidden(aki, false);
  expect(await push.notifications(oldAddress), "the dead page leaves it").toHaveLength(1);
  expect(await push.click()).toEqual({ opened: `${server.url}${path}#seat=${notice?.key}` });

  await aki.goto(`${server.url}/me#token=${token}`);
  await myGames(aki).waitFor();
  await aki.goto(server.url + path);
  await expect(status(aki)).toHaveText(/^Notifications go to the browser or address/);
  await expect(aki.getByRole("button", { name: "Notify me here" })).toBeVisible();
  await expect(noticeSwitch(aki)).toBeChecked();
  await shot(aki, "notices-elsewhere");
  await noticeSwitch(aki).tap();
  await expect(status(aki)).toHaveText(/^For all your Go games/);
  await expect(noticeSwitch(aki)).not.toBeChecked();
});

test("notices follow the page's language, under a proxy's sub-path", async ({
  open,
  server,
  pushService,
}) => {
  const proxy = await subPathProxy(server.url, "/games/parlor");
  try {
    const [aki, bo] = [await open("desktop"), await open("desktop")];
    const push = await PushBrowser.of(aki, pushService);
    const path = await create(aki, 9);
    const token = await tokenOf(aki);
    await aki.goto(`${proxy.url}/me#token=${token}`);
    await myGames(aki).waitFor();
    await aki.goto(proxy.url + path);
    await switchOn(aki);

    await aki.goto(`${proxy.url}/`);
    await aki.getByRole("combobox", { name: "Language" }).selectOption("日本語");
    const activeWorker = () =>
      aki.evaluate(async () => (await navigator.serviceWorker.ready).active?.scriptURL);
    await expect.poll(activeWorker).toBe(`${proxy.url}/service-worker.js?language=ja`);
    await sit(bo, path);
    const { title, notice } = await push.deliverNext();
    expect(title).toBe("Boさんとの対局");
    expect(await push.click()).toEqual({ opened: `${proxy.url}${path}#seat=${notice?.key}` });
  } finally {
    proxy.close();
  }
});
