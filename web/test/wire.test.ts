import assert from "node:assert/strict";
import { test } from "node:test";
import { MAX_UNANSWERED } from "../app/net/connection";
import { normalizeCode } from "../app/net/room-code";
import { PROTOCOL } from "../app/net/socket";
import { vectors } from "./vectors";

test("the app has the protocol's version and its limit on unanswered requests", () => {
  const [constants] = vectors("wire", "constants");
  assert.deepEqual({ protocol: PROTOCOL, remembered_actions: MAX_UNANSWERED }, constants);
});

test("a typed room code is read as the server reads it", () => {
  for (const { typed, code } of vectors<{ typed: string; code: string }>("wire", "codes")) {
    assert.equal(normalizeCode(typed), code);
  }
});
