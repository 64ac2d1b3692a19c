import { useEffect } from "preact/hooks";
import { base } from "../../browser/base-url";
import { loadStyles } from "../../browser/styles";
import { useWakeLock } from "../../browser/wake-lock";
import { Invitation } from "../../room/invitation";
import { Button } from "../../ui/button";
import { useDraft } from "../../ui/draft";
import { Icon } from "../../ui/icon";
import { Loading } from "../../ui/notice";
import { Panel } from "../../ui/panel";
import { useConfirm } from "../../ui/scope";
import { attempt } from "../../ui/toast";
import { OwnGame } from "../own-game";
import { type GroupRoom, hasGame, isInUnfinishedPair, runningRound, titleOf } from "../state";
import { usePolled } from "../use-polled";
import { Options, Results } from "./options";
import { People } from "./people";
import { Returners } from "./returners";
import { RoundPanel } from "./round";
import { StartRound } from "./start-round";
import styles from "./style.css";
import { loadTableParts } from "./table-parts";
import { t } from "./text";

const POLL_MS = 1_000;

export const ready = Promise.all([loadStyles(styles), loadTableParts()]);

export default function Organiser({ room }: { room: GroupRoom }) {
  const view = room.view.value;
  const rounds = view.round?.number ?? 0;
  const [chosen, choose] = useDraft(`group.shown.${room.code}`, { rounds, round: 0 });
  const shown = (chosen.rounds === rounds && chosen.round) || null;
  const show = (round: number | null) => choose({ rounds, round: round ?? 0 });
  const overview = usePolled(room, { kind: "overview", round: shown }, POLL_MS);
  const [isStarting, setStarting] = useDraft(`group.starting.${room.code}`, false);
  const confirm = useConfirm(rounds);
  useWakeLock();
  // The menu of rounds is far below the boards, so scroll up to show the chosen round.
  useEffect(() => void (shown && scrollTo(0, 0)), [shown]);
  const isRunning = !!runningRound(view);
  // When the focused button is removed, as a removed person's is, focus the main area.
  useEffect(() => {
    if (document.activeElement !== document.body) return;
    document.querySelector("main")?.focus({ preventScroll: true });
  }, [isRunning, rounds, overview?.people.length]);
  if (!overview) return <Loading />;

  const games = overview.round?.number === rounds ? overview.tables : [];
  const unfinished = games.filter(({ players, result }) => players.length > 1 && !result).length;
  const end = async () => {
    const body = unfinished > 0 ? t.end.unfinished(unfinished) : t.end.body;
    if (await confirm({ title: t.end.title(rounds), body, yes: t.end.yes })) {
      await attempt(room.act({ kind: "end_round" }));
    }
  };
  const openForm = () => {
    show(null);
    setStarting(true);
  };
  return (
    <div class="stack group-organiser">
      <div class="row spread">
        <div class="row">
          <h1 dir="auto">{titleOf(view)}</h1>
          <span class="badge" translate={false}>
            {view.locked && <Icon name="lock" />} {room.code}
          </span>
        </div>
        <div class="row">
          <a
            class="button"
            href={new URL(`r/${room.code}/screen`, base).href}
            target="_blank"
            rel="noopener"
          >
            <Icon name="screen" /> {t.projector}
          </a>
          {isRunning && <Button onClick={end}>{t.end.yes}</Button>}
          <Button variant="primary" icon="play" onClick={openForm}>
            {rounds > 0 ? t.start.next : t.start.first}
          </Button>
        </div>
      </div>
      <Returners room={room} people={overview.people} />
      {(hasGame(view, room.you.value) || isInUnfinishedPair(room.you.value)) && (
        <Panel>
          <OwnGame room={room} autoNavigate={false} />
        </Panel>
      )}
      {overview.round && <RoundPanel room={room} overview={overview} round={overview.round} />}
      <div class="with-sidebar">
        <People room={room} people={overview.people} />
        <div class="stack">
          {rounds > 0 && <Results room={room} rounds={rounds} shown={shown} onShow={show} />}
          <Invitation code={room.code} />
          <Options room={room} />
        </div>
      </div>
      {isStarting && (
        <StartRound
          room={room}
          overview={overview}
          unfinished={unfinished}
          onClose={() => setStarting(false)}
        />
      )}
    </div>
  );
}
