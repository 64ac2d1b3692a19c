import assert from "node:assert/strict";
import { test } from "node:test";
import { chooseVoice } from "../app/shell/voice-choice";

const voice = (name: string, lang: string, more = {}) => ({
  name,
  lang,
  voiceURI: name,
  localService: true,
  default: true,
  ...more,
});

test("where every voice is the default, a plain one with the user's accent is chosen", () => {
  const voices = [
    voice("Albert", "en-US"),
    voice("ささやき声", "en-US", { voiceURI: "com.apple.speech.synthesis.voice.Whisper" }),
    voice("Eddy (English (UK))", "en-GB"),
    voice("Karen", "en-AU"),
    voice("Samantha", "en-US"),
  ];
  assert.equal(chooseVoice(voices, "en", ["en-AU"])?.name, "Karen");
  assert.equal(chooseVoice(voices, "en", ["de"])?.name, "Samantha");
});

test("Chinese is never read in Cantonese", () => {
  const cantonese = [voice("Sinji", "zh-HK"), voice("Cantonese", "yue_HK")];
  const mandarin = [voice("Meijia", "zh-TW"), voice("Tingting", "zh_CN_#Hans")];
  assert.equal(chooseVoice([...cantonese, ...mandarin], "zh", ["zh-HK"])?.name, "Tingting");
  assert.equal(chooseVoice(cantonese, "zh", ["zh-HK"]), undefined);
});

test("a voice on the device comes before one that needs the internet", () => {
  const voices = [
    voice("Remote", "ja-JP", { localService: false }),
    voice("Kyoko", "ja-JP", { default: false }),
  ];
  assert.equal(chooseVoice(voices, "ja", ["ja-JP"])?.name, "Kyoko");
});
