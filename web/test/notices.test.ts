import assert from "node:assert/strict";
import { test } from "node:test";
import { BackgroundReporter } from "../app/net/background";
import type { Message, PushNotice, Request } from "../app/protocol";
import { notificationFor } from "../app/service-worker/notification";
import { texts } from "../app/service-worker/texts";
import { nonEmpty } from "./vectors";

const SCOPE = "https://old.example/parlor/";

function notify(changes: Partial<Record<keyof PushNotice, string | null>>, language = "en") {
  const notice = { reason: "your_move", room: "KXQ7PM", opponent: "Bo", address: null, key: "K" };
  return notificationFor(JSON.stringify({ ...notice, ...changes }), SCOPE, language);
}

test("each reason has its own words in each language, with or without a name", () => {
  const reasons = nonEmpty(Object.keys(texts.en.reasons));
  for (const opponent of ["Bo", null]) {
    const bodies = Object.keys(texts).flatMap((language) =>
      reasons.map((reason) => notify({ reason, opponent }, language).options.body),
    );
    assert.equal(new Set(bodies).size, 3 * reasons.length);
    assert.doesNotMatch(bodies.join(), /null|undefined/);
  }
});

test("a push that cannot be understood still shows something", () => {
  for (const content of [undefined, "", "null", "{", "{}"]) {
    const { body, data } = notificationFor(content, SCOPE, "fr").options;
    assert.deepEqual([body, data.link], [texts.en.waiting, SCOPE]);
  }
  assert.equal(notify({ reason: "constructor" }).options.body, texts.en.waiting);
});

test("a notification leads only to an http or https address", () => {
  const linkFor = (address: string | null) => notify({ address }).options.data.link;
  assert.equal(linkFor("https://new.example/"), "https://new.example/r/KXQ7PM#seat=K");
  assert.equal(linkFor("http://new.example:81/a?b"), "http://new.example:81/a/r/KXQ7PM#seat=K");
  for (const address of [null, "", "javascript:1//", "file:///", "not an address"]) {
    assert.equal(linkFor(address), `${SCOPE}r/KXQ7PM#seat=K`);
  }
});

function reporterThatHasSentAJoin() {
  const sent: Request[] = [];
  const reporter = new BackgroundReporter((request) => sent.push(request));
  reporter.set(false);
  reporter.addTo({ type: "join", id: "1", room: "KXQ7PM" });
  return { reporter, sent };
}

const joined = { type: "joined" } as Message;
const report = { type: "background", id: "background", background: true };

test("a page that was hidden while its join was under way says so once it has joined", () => {
  const { reporter, sent } = reporterThatHasSentAJoin();
  reporter.set(true);
  assert.equal(sent.length, 0);
  reporter.receive(joined);
  reporter.receive(joined);
  assert.deepEqual(sent, [report]);
});

test("a report that is put off is sent again", ({ mock }) => {
  mock.timers.enable({ apis: ["setTimeout"] });
  const { reporter, sent } = reporterThatHasSentAJoin();
  reporter.receive(joined);
  reporter.set(true);
  reporter.receive({ type: "error", id: report.id, code: "unavailable", message: "" });
  mock.timers.runAll();
  assert.deepEqual(sent, [report, report]);
});
