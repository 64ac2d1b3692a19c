import { useEvents } from "../../room/events";
import { announce } from "../../shell/announcer";
import { play, sounds } from "../../shell/sound";
import { toast } from "../../ui/toast";
import { ballsOf } from "./balls";
import { bingoSounds } from "./sounds";
import type { BingoRoom } from "./state";
import { t } from "./text";
import { whoWon } from "./winners";

/** Sounds what happens in the room, and tells it to a screen reader. */
export function useCommentary(room: BingoRoom): void {
  useEvents(room, (event, before) => {
    const view = room.view.peek();
    if (event.kind === "called") {
      announce(ballsOf(view).name(event.ball));
      play(bingoSounds.ball);
    } else if (event.kind === "won") {
      if (before.winners.some(({ prize }) => prize === event.prize)) return;
      const news = `${t.win.bingo} ${whoWon([event])}`;
      // Only the last prize gets the whole table.
      if (event.prize < view.prizes.length - 1) toast(news, "done");
      else announce(news);
      play(sounds.win);
    } else if (view.round !== before.round) announce(t.round(view.round));
    else if (view.phase === "calling" && before.phase === "waiting") {
      announce(t.caller.eyesDown);
      play(sounds.start);
    } else if (view.phase === "calling" && view.paused !== before.paused)
      announce(view.paused ? t.caller.paused : t.caller.resumed);
  });
}
