import { join } from "node:path";
import type { Page } from "../harness";
import { expectLaidOut } from "../harness/layout";

type Size = [width: number, height: number];

export const PHONE: Size = [390, 720];
export const NARROW: Size = [320, 568];
export const SIDEWAYS: Size = [844, 390];
const TABLET: Size = [768, 1024];
export const LAPTOP: Size = [1280, 800];
export const HANDHELD = [NARROW, SIDEWAYS, TABLET, PHONE];
export const UPRIGHT: Size = [1080, 1920];
export const PROJECTORS: Size[] = [[1024, 768], UPRIGHT, [1280, 720]];

const ON_PURPOSE = {
  // Earlier balls that do not fit, names, and the line about the draw.
  clipped: `.bingo-recent ol, .bingo-heading h1, .bingo-round, .bingo-arrivals, .bingo-screen-draw,
    :is(.bingo-leaderboard, .desk-guests, .bingo-card-foot) bdi`,
  dense: ".bingo-cell",
};

/** Checks the page's layout at each size, and then whatever else `also` does. */
export async function atSizes(page: Page, name: string, sizes: Size[], also?: () => Promise<void>) {
  for (const [width, height] of sizes) {
    await page.setViewportSize({ width, height });
    await expectLaidOut(page, name, ON_PURPOSE);
    const folder = process.env.PARLOR_SHOTS;
    if (folder) await page.screenshot({ path: join(folder, `${name}-${width}.png`) });
    await also?.();
  }
}

/** A label of nearly the 80 characters that are allowed. */
export const LONG_LABEL =
  "Game 1 BLUE sheet: a weekend for two at the Grand Hotel, given by Smith and Sons";

export const WORDS = `Internationalisation,Synergy,You’re on mute,Can everybody see my screen now?,
  🐙,Donaudampfschifffahrt,寿司と天ぷら,Circle back,Low-hanging fruit,Bandwidth,WOMBAT,Deep dive,
  Stakeholder,Go,Roadmap,Paradigm shift,Alignment,Next slide please,Quick win,Offline,Agile,
  Touch base,Pivot,Responsibilities,Ping`
  .split(",")
  .map((word) => word.trim());
