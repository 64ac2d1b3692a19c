import { readFileSync } from "node:fs";

/** The manual's own settings for a proxy, pointed at the server under test. */
export function documentedProxy(language: string, upstream: string): string {
  const manual = readFileSync(new URL("../../../docs/https.md", import.meta.url), "utf8");
  const block = manual.match(new RegExp(`\`{3}${language}\n([^\`]+)\`{3}`))?.[1];
  if (!block) throw new Error(`docs/https.md has no ${language} block.`);
  return block.replaceAll("127.0.0.1:7420", new URL(upstream).host);
}
