import { create, sit } from "../go/players";
import { doubleTap, expect, expectAccessible, test as plainTest, shot } from "../harness";
import { expectLaidOut } from "../harness/layout";
import { noticeSwitch, PushBrowser, test } from "../harness/push";
import { status, subscriptionsIn, switchOn, watchAccepted, workerCount } from "./players";

test("one switch serves every game, and mends its subscription", async ({
  open,
  server,
  pushService,
}) => {
  const aki = await open("narrow");
  const push = await PushBrowser.of(aki, pushService);
  const accepted = watchAccepted(aki);
  const endpoints = () => subscriptionsIn(accepted).map(({ endpoint }) => endpoint);
  const current = () => push.subscriptions.get(server.url);
  const earlier = await create(aki, 9);
  await create(aki, 9);
  await expect(noticeSwitch(aki)).not.toBeChecked();
  expect(await workerCount(aki)).toBe(0);
  await shot(aki, "notices-off");

  await doubleTap(noticeSwitch(aki));
  await expect(status(aki)).toHaveText(/^On for all/);
  await expect.poll(endpoints, "this game and the earlier").toHaveLength(2);
  await expectLaidOut(aki, "notices-on");
  await expectAccessible(aki);
  await shot(aki, "notices-on");
  await create(aki, 9);
  await expect.poll(endpoints, "and a later one").toEqual(Array(3).fill(current()?.endpoint));
  await aki.reload();
  await expect(status(aki)).toHaveText(/^On for all/);

  const mishaps = [
    () => push.subscriptions.clear(),
    () => Object.assign(current() ?? {}, { key: [1, 2, 3] }),
  ];
  for (const [index, mishap] of mishaps.entries()) {
    const before = current()?.endpoint;
    mishap();
    await aki.reload();
    await expect.poll(endpoints).toHaveLength(6 + 3 * index);
    expect(current()?.endpoint).not.toBe(before);
    expect(endpoints().slice(-3)).toEqual(Array(3).fill(current()?.endpoint));
  }

  await aki.goto("/");
  await sit(await open("desktop"), earlier);
  await expect.poll(() => push.posts.map(({ notice }) => notice?.reason)).toContain("seat_taken");

  await create(aki, 9);
  await expect(status(aki)).toHaveText(/^On for all/);
  await noticeSwitch(aki).press("Space");
  await expect.poll(() => workerCount(aki)).toBe(0);
  expect(current()).toBeUndefined();
  await aki.reload();
  await expect(noticeSwitch(aki)).not.toBeChecked();
});

test("an attempt that comes to nothing says why, and leaves no worker", async ({
  open,
  pushService,
}) => {
  const aki = await open("desktop");
  const push = await PushBrowser.of(aki, pushService);
  await aki.clock.install();
  await create(aki, 9);
  const expectOff = async (why: RegExp) => {
    await expect(status(aki)).toHaveText(why);
    await expect(noticeSwitch(aki)).not.toBeChecked();
    await expect.poll(() => workerCount(aki)).toBe(0);
  };

  push.subscribing = "fails";
  await noticeSwitch(aki).click();
  await expectOff(/could not be set up/);
  await shot(aki, "notices-failed");

  push.subscribing = "unlisted";
  await noticeSwitch(aki).click();
  await expectOff(/does not send to this browser’s push service/);

  push.subscribing = "hangs";
  await noticeSwitch(aki).click();
  await expect(status(aki)).toHaveText("Switching on…");
  await aki.clock.fastForward(21_000);
  await expectOff(/could not be set up/);

  push.subscribing = "works";
  await switchOn(aki);
});

plainTest("a browser that cannot have notices is told why", async ({ open }) => {
  const aki = await open("phone");
  await aki.addInitScript(() => {
    const pretend = new URLSearchParams(location.search);
    if (pretend.has("no-push")) delete window.PushManager;
    if (pretend.has("iphone")) Object.defineProperty(navigator, "userAgent", { value: "iPhone" });
  });
  const path = await create(aki, 9);
  const expectDisabled = async (why: RegExp) => {
    await expect(status(aki)).toHaveText(why);
    await expect(noticeSwitch(aki)).toBeDisabled();
    await expect(noticeSwitch(aki)).not.toBeChecked();
  };

  await aki.goto(`${path}?no-push`);
  await expectDisabled(/^This browser cannot/);
  await aki.goto(`${path}?no-push&iphone`);
  await expectDisabled(/iOS 16\.4.*Share, then Add to Home Screen/);
  for (const language of ["日本語", "简体中文", "English"]) {
    await aki.locator("header select").selectOption(language);
    await expect(status(aki)).toContainText(
      { 日本語: "共有", 简体中文: "共享" }[language] ?? "Share",
    );
    await expectLaidOut(aki, `notices-iphone-${language}`);
    await shot(aki, `notices-iphone-${language}`);
  }

  await aki.goto(path);
  await expect(noticeSwitch(aki)).toBeEnabled();
  // Granting none denies them all, as an answer of Block does.
  await aki.context().grantPermissions([]);
  await noticeSwitch(aki).tap();
  await expectDisabled(/^Notifications are blocked/);
  expect(await workerCount(aki)).toBe(0);

  const onHttp = await open("phone", { insecure: true });
  await create(onHttp, 9);
  await expect(status(onHttp)).toHaveText(/plain http/);
  await expect(noticeSwitch(onHttp)).toBeDisabled();
});

plainTest.describe(() => {
  plainTest.use({ serverFlags: ["--push-service", "none"] });
  plainTest("a server that has push off says so", async ({ open }) => {
    const aki = await open("desktop");
    await create(aki, 9);
    await expect(status(aki)).toHaveText("This server has notifications turned off.");
    await expect(noticeSwitch(aki)).toBeDisabled();
  });
});
