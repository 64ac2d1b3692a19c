import type { PushReason } from "../protocol";

export interface Texts {
  game: string;
  gameWith(name: string): string;
  /** Stands for a name that is not known. */
  opponent: string;
  /** For a push that does not say why it was sent. */
  waiting: string;
  reasons: Record<PushReason, (opponent: string) => string>;
}

const en: Texts = {
  game: "Your game of Go",
  gameWith: (name) => `Go with ${name}`,
  opponent: "Your opponent",
  waiting: "A game of Go is waiting for you.",
  reasons: {
    your_move: () => "It is your move.",
    seat_taken: (name) => `${name} has taken the seat. The game has begun.`,
    undo_requested: (name) => `${name} asks to undo a move.`,
    pause_requested: (name) => `${name} asks for a pause.`,
    count: () => "The count is waiting for you to accept it.",
    time_low: () => "It is your move, and your time is running out.",
    game_over: () => "The game is over.",
    rematch_offered: (name) => `${name} offers a rematch.`,
    seat_claimed: () => "Someone says that they are your opponent, and asks to be let back in.",
    seat_granted: (name) => `${name} has let someone into your seat. Open this to take it back.`,
    address_changed: () => "The game has a new address. Open this to go there, in your seat.",
  },
};

const ja: Texts = {
  game: "囲碁の対局",
  gameWith: (name) => `${name}さんとの対局`,
  opponent: "お相手",
  waiting: "囲碁の対局があなたを待っています。",
  reasons: {
    your_move: () => "あなたの番です。",
    seat_taken: (name) => `${name}さんが着席し、対局が始まりました。`,
    undo_requested: (name) => `${name}さんが「待った」を希望しています。`,
    pause_requested: (name) => `${name}さんが中断を希望しています。`,
    count: () => "地の計算があなたの同意を待っています。",
    time_low: () => "あなたの番です。持ち時間が残りわずかです。",
    game_over: () => "対局が終わりました。",
    rematch_offered: (name) => `${name}さんから再戦の申し込みです。`,
    seat_claimed: () => "対局相手を名乗る人が、席に戻りたいと申し出ています。",
    seat_granted: (name) => `${name}さんがあなたの席に別の人を入れました。開くと席を取り戻します。`,
    address_changed: () => "対局のアドレスが変わりました。開くと、自分の席のまま移動します。",
  },
};

const zh: Texts = {
  game: "你的围棋对局",
  gameWith: (name) => `与${name}的对局`,
  opponent: "对手",
  waiting: "有一盘围棋在等你。",
  reasons: {
    your_move: () => "轮到你了。",
    seat_taken: (name) => `${name}已入座，对局开始。`,
    undo_requested: (name) => `${name}请求悔棋。`,
    pause_requested: (name) => `${name}请求暂停。`,
    count: () => "胜负计算在等你确认。",
    time_low: () => "轮到你了，你的时间快用完了。",
    game_over: () => "对局已结束。",
    rematch_offered: (name) => `${name}邀你再来一局。`,
    seat_claimed: () => "有人自称是你的对手，请求回到座位。",
    seat_granted: (name) => `${name}让别人坐了你的座位。点开即可取回。`,
    address_changed: () => "对局换了新地址。点开即可前往，座位不变。",
  },
};

export const texts = { en, ja, zh };
