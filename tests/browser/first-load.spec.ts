import type { Request } from "@playwright/test";
import { openRoom } from "./bingo/players";
import { create } from "./go/players";
import { expect, type Page, test } from "./harness";

const BUDGET_BYTES = 100_000;

const invitations = {
  bingo: { invite: openRoom, goal: (page: Page) => page.getByRole("grid").first() },
  go: {
    invite: (host: Page) => create(host, 19),
    goal: (page: Page) => page.locator(".go-diagram").first(),
  },
};

for (const [kind, { invite, goal }] of Object.entries(invitations)) {
  test(`a guest's first load fits in 100 KB: ${kind}`, async ({ open }) => {
    const path = await invite(await open("desktop"));
    // The heaviest case: the longest texts, and plain http, where Chromium refuses Brotli.
    const guest = await open("phone", { insecure: true, locale: "ja-JP" });
    const responses: ReturnType<typeof measure>[] = [];
    guest.on("request", (request) => responses.push(measure(request)));
    let socketBytes = 0;
    guest.on("websocket", (socket) =>
      socket.on("framereceived", ({ payload }) => {
        socketBytes += Buffer.byteLength(payload);
      }),
    );

    await guest.goto(path);
    const name = guest.locator("input[autocomplete=nickname]");
    await name.fill("Bo");
    await name.press("Enter");
    await expect(name).toBeHidden();
    await expect(goal(guest)).toBeVisible();
    await guest.waitForLoadState("networkidle");

    const all = await Promise.all(responses);
    const bytes = all.reduce((sum, one) => sum + one.bytes, socketBytes);
    const parts = all.map((one) => `${one.bytes} ${one.path}`).join("\n");
    console.log(`${kind}: ${bytes} bytes, in ${all.length} responses and the socket`);
    expect(bytes, parts).toBeLessThanOrEqual(BUDGET_BYTES);

    const assets = all.filter((one) => one.path.startsWith("/assets/"));
    expect(assets.length).toBeGreaterThan(0);
    for (const { headers } of assets) {
      expect(headers["content-encoding"]).toBe("gzip");
      expect(headers["cache-control"]).toBe("public, max-age=31536000, immutable");
    }
    const policy = all[0]?.headers["content-security-policy"];
    expect(policy).toContain("default-src 'self'");
    expect(policy).not.toContain("unsafe");
  });
}

async function measure(request: Request) {
  const { responseBodySize, responseHeadersSize } = await request.sizes();
  return {
    path: new URL(request.url()).pathname,
    bytes: responseBodySize + responseHeadersSize,
    headers: (await (await request.response())?.allHeaders()) ?? {},
  };
}
