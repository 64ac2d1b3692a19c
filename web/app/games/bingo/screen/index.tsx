import { sizeVariables } from "../../../browser/element-size";
import { useWakeLock } from "../../../browser/wake-lock";
import type { Winner } from "../../../protocol";
import { useInvitation } from "../../../room/invitation";
import { QrCode } from "../../../room/qr-code";
import { t as shell } from "../../../text";
import { BallWord } from "../board/ball";
import { WinningClues } from "../board/clues";
import { Logo, RoundBadge, titleOf } from "../event";
import { hasInterlude, Interlude } from "../event/interlude";
import { UpNext } from "../event/programme-list";
import { ToWin, wildText } from "../patterns/pattern";
import { Leaderboard } from "../prizes/leaderboard";
import { PrizeBoard } from "../prizes/prize-board";
import { Confetti, WinningCard } from "../prizes/winners";
import { freshWinners, howWon, labelWon, MAX_SHOWN, whoWon, winnersOf } from "../prizes/wins";
import { type BingoRoom, isChangeable } from "../state";
import { t as bingo } from "../text";
import { lettersWide } from "../typography/font-size";
import { ScreenCalls } from "./calls";
import { Fitted } from "./fitted";
import { Footer } from "./footer";
import { Lobby } from "./lobby";
import { t } from "./text";
import { Tools } from "./tools";

function JoinInfo({ room }: { room: BingoRoom }) {
  const { locked, has_passcode, needs_ticket } = room.view.value;
  const url = useInvitation(room.code)?.url;
  return (
    <div class="bingo-join-info">
      <p class="bingo-label">{locked ? t.locked : t.scan}</p>
      {url && !locked && <QrCode text={url} label={shell.invitation.qr} />}
      <strong class="room-code" translate={false}>
        {room.code}
      </strong>
      {url && <p translate={false}>{url.replace(/^https?:\/\/|\/r\/\w+$/g, "")}</p>}
      {needs_ticket && !locked && <p>{t.ticket}</p>}
      {has_passcode && !locked && <p>{t.passcode}</p>}
    </div>
  );
}

function Win({ room, winners }: { room: BingoRoom; winners: Winner[] }) {
  const view = room.view.value;
  const latest = winners.at(-1);
  const label = latest && labelWon(view, latest);
  const shown = winners.slice(0, MAX_SHOWN);
  const headline = latest ? whoWon(winners) : bingo.win.nobody;
  return (
    <div class="bingo-screen-win">
      {latest && <Confetti key={latest.prize} />}
      <Fitted class="bingo-screen-cheer">
        {latest && <BallWord word={bingo.word} />}
        <h2 style={{ "--letters": lettersWide(headline) }}>{headline}</h2>
        {label && <bdi class="bingo-won-label">{label}</bdi>}
        {latest && <p>{howWon(view, latest)}</p>}
        {latest && <WinningClues view={view} winner={latest} />}
        {view.tie_until !== null && !view.held && <p>{bingo.caller.tie}</p>}
        {view.held && <p>{bingo.caller.held}</p>}
        {view.phase === "finished" && <UpNext view={view} />}
        {view.phase === "finished" && !view.has_clues && <Leaderboard room={room} />}
      </Fitted>
      {latest && (
        <div
          ref={sizeVariables}
          class="bingo-screen-cards"
          data-variant={view.variant}
          data-count={shown.length}
        >
          {shown.map((winner) => (
            <WinningCard key={winner.card} view={view} winner={winner} />
          ))}
        </div>
      )}
    </div>
  );
}

function Stage({ room }: { room: BingoRoom }) {
  const view = room.view.value;
  if (hasInterlude(view))
    return (
      <div class="bingo-screen-win">
        {view.shows_raffle && <Confetti key={view.raffle.length} />}
        <Fitted class="bingo-screen-interlude">
          <Interlude room={room} />
          <UpNext view={view} />
        </Fitted>
      </div>
    );
  if (view.phase === "finished") return <Win room={room} winners={winnersOf(view, view.prize)} />;
  if (view.phase === "waiting") return <Lobby room={room} />;
  const fresh = freshWinners(view);
  if (fresh.length > 0) return <Win room={room} winners={fresh} />;
  return view.caller === "none" ? <Lobby room={room} /> : <ScreenCalls room={room} />;
}

/** For a projector or a stream: all on one screenful, and nothing that a guest may not see. */
export default function Screen({ room }: { room: BingoRoom }) {
  const view = room.view.value;
  useWakeLock();
  // With no caller, the screen is an invitation until somebody wins.
  const phase = isChangeable(view) ? "waiting" : view.phase;
  const hasSide = phase === "calling" || !view.hides_invitation;
  return (
    <div class="bingo-screen felt" data-phase={phase} data-alone={!hasSide || undefined}>
      <div class="bingo-screen-head">
        <Logo room={room} />
        <h1 dir="auto">{titleOf(view)}</h1>
        <RoundBadge view={view} />
        <Tools view={view} />
      </div>
      <Stage room={room} />
      {hasSide && (
        <Fitted class="bingo-screen-side">
          {phase === "calling" && (
            <div>
              {view.prize_order === "any" ? <PrizeBoard view={view} /> : <ToWin view={view} />}
              <p class="bingo-screen-wild">{wildText(view)}</p>
            </div>
          )}
          {!view.hides_invitation && <JoinInfo room={room} />}
        </Fitted>
      )}
      <Footer room={room} />
    </div>
  );
}
