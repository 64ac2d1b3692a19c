import { download } from "../../browser/download";
import type { Action } from "../../protocol";
import { HostLink } from "../../room/host-link";
import { navigate } from "../../shell/router";
import { errorText, isoDate, timeZone } from "../../text";
import { Button } from "../../ui/button";
import { Select, Switch } from "../../ui/field";
import { Panel } from "../../ui/panel";
import { useConfirm } from "../../ui/scope";
import { attempt, toast } from "../../ui/toast";
import type { GroupRoom } from "../state";
import { t as group } from "../text";
import { t } from "./text";

/** Returns a function that asks first, and then does what cannot be undone. */
function useConfirmedAction(room: GroupRoom) {
  const confirm = useConfirm(room.view.value.round?.number ?? 0);
  return async (question: { yes: string; title: string; body: string }, action: Action) =>
    (await confirm({ ...question, danger: true })) && attempt(room.act(action));
}

interface ResultsProps {
  room: GroupRoom;
  rounds: number;
  /** The round whose games are shown, or null for the latest. */
  shown: number | null;
  onShow(round: number | null): void;
}

export function Results({ room, rounds, shown, onShow }: ResultsProps) {
  const confirmAndAct = useConfirmedAction(room);
  const save = async () => {
    const { answer, refused } = await room.ask({ kind: "results_csv", time_zone: timeZone() });
    if (refused) toast(errorText(refused), "error");
    if (answer?.kind !== "results_csv") return;
    const day = isoDate(new Date(room.now()));
    download(`group-${room.code}-${day}.csv`, "text/csv;charset=utf-8", answer.csv);
  };
  const { clear } = t.results;
  const cancel = t.results.cancel(rounds);
  const numbers = Array.from({ length: rounds }, (_, index) => rounds - index);
  return (
    <Panel title={t.results.title}>
      {rounds > 1 && (
        <Select
          label={t.results.show}
          value={shown}
          onChange={onShow}
          options={numbers.map((it) => ({
            value: it === rounds ? null : it,
            label: group.round(it),
          }))}
        />
      )}
      <Button icon="download" onClick={save}>
        {t.results.download}
      </Button>
      <div class="row fill">
        <Button
          variant="quiet"
          size="small"
          onClick={() => confirmAndAct(cancel, { kind: "cancel_round" })}
        >
          {cancel.yes}
        </Button>
        <Button
          variant="quiet"
          size="small"
          onClick={() => confirmAndAct(clear, { kind: "clear_results" })}
        >
          {clear.yes}
        </Button>
      </div>
    </Panel>
  );
}

export function Options({ room }: { room: GroupRoom }) {
  const { host_key, takes_part } = room.you.value;
  const { locked, round } = room.view.value;
  const confirmAndAct = useConfirmedAction(room);
  const { stopPlaying, changeKey, remove } = t.options;
  const takePart = (on: boolean) =>
    on || !round
      ? attempt(room.act({ kind: "take_part", on }))
      : confirmAndAct(stopPlaying, { kind: "take_part", on });
  const deleteGroup = async () => {
    if (await confirmAndAct(remove, { kind: "delete_room" })) navigate("", { replace: true });
  };
  return (
    <Panel title={t.options.title}>
      <Switch
        label={t.options.lock}
        hint={t.options.lockHint}
        value={locked}
        onChange={(locked) => attempt(room.act({ kind: "lock", locked }))}
      />
      <Switch label={t.options.takePart} value={takes_part} onChange={takePart} />
      <HostLink code={room.code} hostKey={host_key} />
      <div class="row fill">
        <Button
          variant="quiet"
          size="small"
          onClick={() => confirmAndAct(changeKey, { kind: "change_key" })}
        >
          {changeKey.yes}
        </Button>
        <Button variant="quiet" size="small" onClick={deleteGroup}>
          {remove.yes}
        </Button>
      </div>
    </Panel>
  );
}
