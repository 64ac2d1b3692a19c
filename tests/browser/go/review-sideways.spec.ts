import { expect, shot, test } from "../harness";
import { study } from "./reviewers";

test("a review's board takes the whole height of a phone held sideways", async ({ open }) => {
  const page = await open("phone", { viewport: { width: 844, height: 390 } });
  await study(page, "(;SZ[19];B[pd];W[dp])");
  const stage = page.locator(".review > .study-stage");
  await expect.poll(async () => (await stage.boundingBox()).height).toBeGreaterThan(360);
  await expect(stage).toBeInViewport({ ratio: 0.95 });
  await shot(page, "review-sideways");
});
