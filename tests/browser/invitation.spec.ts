import { expect, expectAccessible, type Page, shot, test } from "./harness";
import { startNim } from "./nim/players";

async function invite(page: Page) {
  const room = await startNim(page);
  await page.getByRole("button", { name: "Invite watchers" }).click();
  return { room, link: page.getByLabel("Invitation link", { exact: true }) };
}

test("a server that nobody else can reach says so", async ({ open, server }) => {
  const page = await open("desktop");
  const { room, link } = await invite(page);
  await expect(link).toHaveValue(server.url + room);
  await expect(page.getByText("works only on this computer")).toBeVisible();
});

test("a page opened on loopback invites by the LAN address", async ({ open }) => {
  const page = await open("phone");
  const json = { public: null, lan: ["http://192.168.1.20:8080"] };
  await page.route("**/addresses", (route) => route.fulfill({ json }));
  const { room, link } = await invite(page);
  await expect(link).toHaveValue(`http://192.168.1.20:8080${room}`);
  await expect(page.getByText("works only on this network")).toBeVisible();
  await page.getByText("Inviting someone elsewhere?").tap();
  await expect(page.getByText("--share")).toBeVisible();
  await expect(page.getByText("--public-url")).toBeVisible();
  await expect(page.getByRole("img", { name: "QR code" }).locator("path")).toBeVisible();
  await expectAccessible(page);
  await shot(page, "invitation-phone");
});

test("on plain http the link is the page's own, and can be copied", async ({ open, server }) => {
  const page = await open("desktop", { insecure: true });
  const { room, link } = await invite(page);
  await expect(link).toHaveValue(server.insecureUrl + room);
  await page.getByRole("button", { name: "Copy link" }).click();
  await expect(page.getByRole("button", { name: "Link copied" })).toBeVisible();
  await page.goto("/");
  await page.getByLabel("Room code").press("ControlOrMeta+V");
  await expect(page.getByLabel("Room code")).toHaveValue(server.insecureUrl + room);
  await page.getByRole("button", { name: "Join" }).click();
  await expect(page).toHaveURL(room);
});

test.describe("with --public-url", () => {
  test.use({ serverFlags: ["--public-url", "https://games.example/parlor"] });

  test("the link is the public one, with no warning", async ({ open }) => {
    const page = await open("desktop");
    const { room, link } = await invite(page);
    await expect(link).toHaveValue(`https://games.example/parlor${room}`);
    await expect(page.getByText("works only")).toHaveCount(0);
  });
});
