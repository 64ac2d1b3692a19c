import assert from "node:assert/strict";
import { test } from "node:test";
import { hasSecretLink, pathInLink } from "../app/net/link";

test("any Parlor link gives its page under this app, and nothing else does", () => {
  for (const [text, path] of [
    ["http://192.168.1.9:7420/r/kxq7pm", "r/KXQ7PM"],
    ["Come at 7! https://example.org/me/parlor/r/KXQ7PM/ See you", "r/KXQ7PM"],
    ["Come: https://example.org/r/KXQ7PM.", "r/KXQ7PM"],
    ["https://example.org/r/KXQ7PM/screen", "r/KXQ7PM/screen"],
    ["https://example.org/r/KXQ7PM#host=Ab-c", "r/KXQ7PM#host=Ab-c"],
    ["https://example.org/me#token=aBc&name=Bo", "me#token=aBc&name=Bo"],
    ["example.org/new/nim?heaps=3,4", "new/nim?heaps=3,4"],
    ["https://me", null],
    ["https://example.org/menu", null],
    ["KXQ7PM", null],
  ] as const) {
    assert.equal(pathInLink(text), path, text);
  }
});

test("a seat's link or key is a secret, and an invitation or a phone number is not", () => {
  for (const [text, isSecret] of [
    ["https://example.org/r/KXQ7PM#seat=RN66SGGQHB9C", true],
    ["it is rn66-sggq-hb9c.", true],
    ["https://example.org/r/KXQ7PM", false],
    ["call 2345-6789-2345", false],
    ["well-done-mate", false],
  ] as const) {
    assert.equal(hasSecretLink(text), isSecret, text);
  }
});
