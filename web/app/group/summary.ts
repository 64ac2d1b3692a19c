import type { Summary } from "../games/summary";
import { isolated, joinParts } from "../text";
import { eagerCatalogue } from "../text/catalogue";

const t = eagerCatalogue({
  en: {
    group: "Group",
    of: (name: string) => `${name}’s group`,
    organiser: "You are the organiser",
    round: (round: number) => `Round ${round}`,
    idle: "No round",
  },
  ja: {
    group: "グループ",
    of: (name) => `${name}さんのグループ`,
    organiser: "あなたが主催者",
    round: (round) => `第${round}ラウンド`,
    idle: "待機中",
  },
  zh: {
    group: "小组",
    of: (name) => `${name}的小组`,
    organiser: "你是组织者",
    round: (round) => `第 ${round} 轮`,
    idle: "等待中",
  },
});

export default {
  currentLine: ({ host, title, round }, me) => ({
    title: title ? isolated(title) : t.of(isolated(host.name)),
    detail: joinParts(t.group, host.player === me && t.organiser),
    status: round ? t.round(round) : t.idle,
  }),
  isFinished: () => false,
} satisfies Summary<"group">;
