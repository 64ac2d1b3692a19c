import { useEffect, useRef } from "preact/hooks";
import { play, sounds } from "../../../browser/sound";
import type { BingoView } from "../../../protocol";
import { useEvents } from "../../../room/events";
import { announce } from "../../../shell/announcer";
import { stopSpeaking } from "../../../shell/speech";
import { toast } from "../../../ui/toast";
import { roundName } from "../event";
import { raffleName, shownRaffle } from "../event/interlude";
import { wildText } from "../patterns/pattern";
import { patternName, prizeName, whoWon, winnersOf } from "../prizes/wins";
import { ballsOf } from "../rules/balls";
import type { BingoRoom } from "../state";
import { t } from "../text";
import { bingoSounds } from "./sounds";
import { nicknameOf, say } from "./voice";

/** The announcement for a change of the view, if it needs one. */
function announcementFor(view: BingoView, before: BingoView): string | undefined {
  if (view.round !== before.round) return roundName(view);
  if (view.intermission && !before.intermission) return t.interval.title;
  if (view.phase !== "calling") return undefined;
  if (before.phase === "waiting") return t.caller.eyesDown;
  if (view.calls.at(-1) !== before.calls.at(-1))
    return t.clues.answer(ballsOf(view).face(view.calls.at(-1) ?? 0));
  if (view.prize > before.prize && view.prize_order !== "any")
    return t.caller.nextPrize(patternName(view, view.prize));
  if (view.held && !before.held) return t.caller.held;
  if (view.paused !== before.paused) return view.paused ? t.caller.paused : t.caller.resumed;
  return undefined;
}

/** Plays sounds, speech and screen reader announcements for the room's events. */
export function useCommentary(room: BingoRoom, { toasts }: { toasts: boolean }): void {
  useEvents(room, (event, before) => {
    const view = room.view.peek();
    const balls = ballsOf(view);
    const drawn = shownRaffle(view);
    if (event.kind === "called") {
      const face = event.clue ?? balls.face(event.ball);
      const spoken =
        view.variant === "words" ? face : t.caller.spoken(balls.letter(event.ball), face);
      const wild = event.number === 1 && wildText(view);
      const call = [nicknameOf(view.variant, event.ball), spoken, wild];
      announce([event.clue ?? balls.name(event.ball), wild].filter(Boolean).join(", "));
      say(call.filter(Boolean).join(", "), view.voice_language);
      play(bingoSounds.ball);
    } else if (event.kind === "won") {
      const earlier = winnersOf(before, event.prize);
      // A crowd that shares a prize on one ball is cheered once.
      if (earlier.some(({ calls }) => calls === event.calls)) return;
      const cheer = event.jackpot ? t.win.jackpot("") : t.win.bingo;
      const news = `${cheer} ${whoWon([event])} ${prizeName(view, event.prize)}`;
      // A win that ends the round gets the celebration screen, so only earlier wins need a toast.
      const isLast =
        view.prize_order === "any"
          ? view.open_prizes.length <= 1
          : event.prize === view.prizes.length - 1;
      const goesOn = !isLast || earlier.length + 1 < view.winners_per_prize;
      if (goesOn && toasts) toast(news, "done");
      else announce(news);
      say(news);
      play(sounds.win);
    } else if (drawn && view.raffle.length > before.raffle.length) {
      const news = t.raffle.won(raffleName(drawn));
      announce(news);
      say(news);
      play(sounds.win);
    } else if (view.round === before.round && view.calls.length < before.calls.length) {
      const name = before.called_clues.at(-1) ?? balls.name(before.calls.at(-1) ?? 0);
      const news = t.caller.takenBack(name);
      toast(news);
      say(news);
    } else if (view.round === before.round && view.winners.length < before.winners.length) {
      toast(t.caller.disallowed);
    } else {
      const news = announcementFor(view, before);
      if (news) announce(news);
      if (view.phase !== "calling" || before.phase !== "waiting") return;
      say(t.caller.eyesDown);
      play(sounds.start);
    }
  });
  useEffect(() => stopSpeaking, []);

  const hosting = room.you.value.role === "host";
  const hosted = useRef(hosting);
  useEffect(() => {
    if (hosted.current && !hosting) toast(t.caller.moved);
    hosted.current = hosting;
  }, [hosting]);
}
