import { sizeVariables } from "../../../browser/element-size";
import { useWakeLock } from "../../../browser/wake-lock";
import type { BingoView, Winner } from "../../../protocol";
import { useInvitation } from "../../../room/invitation";
import { QrCode } from "../../../room/qr-code";
import { canSpeak } from "../../../shell/speech";
import { t as shell } from "../../../text";
import { catalogue } from "../../../text/catalogue";
import { Button } from "../../../ui/button";
import { BallWord } from "../ball";
import { Board } from "../board";
import { Caller } from "../caller";
import { fingerprint } from "../fairness";
import { lettersWide } from "../font-size";
import { Prizes } from "../house-rules";
import { Leaderboard } from "../leaderboard";
import { ToWin } from "../pattern";
import { type BingoRoom, guestsHere } from "../state";
import { t } from "../text";
import { hasNicknames, nicknamesOn, setNicknames, voiceOn } from "../voice";
import { setVoice } from "../voice-switch";
import { Confetti, WinningCard } from "../winners";
import { freshWinners, howWon, MAX_SHOWN, whoWon, winnersOf } from "../wins";
import en from "./en";
import { Fitted } from "./fitted";
import { WordTiles } from "./words";

const own = catalogue(en, { ja: () => import("./ja"), zh: () => import("./zh") });

/** More prizes than this are listed in two columns. */
const ONE_COLUMN = 4;

function toggleFullScreen(): void {
  const change = document.fullscreenElement
    ? document.exitFullscreen()
    : document.documentElement.requestFullscreen();
  change.catch(() => {});
}

function Tools({ view }: { view: BingoView }) {
  const look = { variant: "quiet", size: "small" } as const;
  const [speaking, nicknames] = [voiceOn.value, nicknamesOn.value];
  return (
    <div class="bingo-screen-tools">
      {canSpeak.value && (
        <Button
          {...look}
          icon={speaking ? "sound" : "muted"}
          aria-pressed={speaking}
          onClick={() => setVoice(!speaking)}
        >
          {own.voice}
        </Button>
      )}
      {hasNicknames(view.variant) && (
        <Button
          {...look}
          icon={nicknames ? "check" : "plus"}
          aria-pressed={nicknames}
          onClick={() => setNicknames(!nicknames)}
        >
          {own.nicknames}
        </Button>
      )}
      {document.fullscreenEnabled && (
        <Button {...look} icon="screen" onClick={toggleFullScreen}>
          {own.fullScreen}
        </Button>
      )}
    </div>
  );
}

function JoinInfo({ room }: { room: BingoRoom }) {
  const { locked, has_passcode } = room.view.value;
  const url = useInvitation(room.code)?.url;
  return (
    <div class="bingo-join-info">
      <p class="bingo-label">{locked ? own.locked : own.scan}</p>
      {url && !locked && <QrCode text={url} label={shell.invitation.qr} />}
      <strong class="room-code" translate={false}>
        {room.code}
      </strong>
      {url && <p translate={false}>{url.replace(/^https?:\/\/|\/r\/\w+$/g, "")}</p>}
      {has_passcode && !locked && <p>{own.passcode}</p>}
    </div>
  );
}

function Win({ room, winners }: { room: BingoRoom; winners: Winner[] }) {
  const view = room.view.value;
  const latest = winners.at(-1);
  const label = latest && view.prizes[latest.prize]?.label;
  const shown = winners.slice(0, MAX_SHOWN);
  const headline = latest ? whoWon(winners) : t.win.nobody;
  return (
    <div class="bingo-screen-win">
      {latest && <Confetti key={latest.prize} />}
      <Fitted class="bingo-screen-cheer">
        {latest && <BallWord word={t.word} />}
        <h2 style={{ "--letters": lettersWide(headline) }}>{headline}</h2>
        {label && <bdi class="bingo-won-label">{label}</bdi>}
        {latest && <p>{howWon(view, latest)}</p>}
        {view.tie_until !== null && !view.held && <p>{t.caller.tie}</p>}
        {view.held && <p>{t.caller.held}</p>}
        {view.phase === "finished" && <Leaderboard room={room} />}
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
  if (view.phase === "finished") return <Win room={room} winners={winnersOf(view, view.prize)} />;
  if (view.phase === "waiting") {
    const guests = guestsHere(room);
    return (
      <div class="bingo-screen-lobby">
        <BallWord word={t.word} />
        <h2>{guests === 0 ? t.lobby.waiting(view.host.name) : t.lobby.guests(guests)}</h2>
        <Fitted class="bingo-screen-lists">
          <div data-many={view.prizes.length > ONE_COLUMN || undefined}>
            <h3>{own.prizes}</h3>
            <Prizes view={view} />
          </div>
          <Leaderboard room={room} />
        </Fitted>
      </div>
    );
  }
  const fresh = freshWinners(view);
  if (fresh.length > 0) return <Win room={room} winners={fresh} />;
  return (
    <div class="bingo-screen-calls">
      <Caller room={room} size="stage" />
      {view.variant === "words" ? <WordTiles view={view} /> : <Board view={view} />}
    </div>
  );
}

/** For a projector or a stream: all on one screenful, and nothing that a guest may not see. */
export default function Screen({ room }: { room: BingoRoom }) {
  const view = room.view.value;
  useWakeLock();
  return (
    <div class="bingo-screen felt" data-phase={view.phase}>
      <div class="bingo-screen-head">
        <h1>{t.title(view.host.name)}</h1>
        <p>{t.round(view.round)}</p>
        <Tools view={view} />
      </div>
      <Stage room={room} />
      <Fitted class="bingo-screen-side">
        {view.phase === "calling" && <ToWin view={view} />}
        <JoinInfo room={room} />
      </Fitted>
      {view.draw && (
        <p class="bingo-screen-draw">
          {t.draw.commitment} <code>{fingerprint(view.draw.commitment)}</code>
          {view.draw.seal && (
            <>
              {` · ${t.draw.seal} `}
              <code>{fingerprint(view.draw.seal)}</code>
            </>
          )}
          {view.draw.phrase && (
            <>
              {` · ${t.draw.phrase} `}
              <q dir="auto">{view.draw.phrase}</q>
            </>
          )}
        </p>
      )}
    </div>
  );
}
