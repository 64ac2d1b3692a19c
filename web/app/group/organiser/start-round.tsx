import { useState } from "preact/hooks";
import { games } from "../../games";
import type { Refused } from "../../net/connection";
import type { Pairing, Settings } from "../../protocol";
import { errorText } from "../../text";
import { Button } from "../../ui/button";
import { Dialog } from "../../ui/dialog";
import { useDraft } from "../../ui/draft";
import { Choice, ErrorMessage, Select } from "../../ui/field";
import type { GroupRoom } from "../state";
import { byName, isPresent, type Overview } from "./boards";
import { Attendees, PairsByHand } from "./choose-players";
import { tableKinds, tableParts } from "./table-parts";
import { t } from "./text";

const PAIRINGS: Pairing[] = ["computer", "random", "swiss", "hand"];

interface Props {
  room: GroupRoom;
  overview: Overview;
  /** The latest round's games for two that have no result. */
  unfinished: number;
  onClose(): void;
}

export function StartRound({ room, overview, unfinished, onClose }: Props) {
  const { round } = room.view.value;
  const lastKind = tableKinds.find((kind) => kind === round?.game.kind) ?? tableKinds[0];
  const [kind, setKind] = useDraft(`group.kind.${room.code}`, lastKind);
  const [pairing, setPairing] = useDraft(
    `group.pairing.${room.code}`,
    round?.pairing ?? "computer",
  );
  const [byHand, setByHand, forgetPairs] = useDraft<string[]>(`group.pairs.${room.code}`, []);
  // Null until the organiser changes it, so that by default everyone who is present plays.
  const [attendees, setAttendees] = useState<string[] | null>(null);
  const [refused, setRefused] = useState<Refused | "too_few" | null>(null);

  const people = [...overview.people].sort(byName);
  const present = people.filter(isPresent).map(({ player }) => player);
  const isPair = pairing !== "computer";
  const members = new Set(people.map(({ player }) => player));
  // If someone leaves the group, only their own pair is undone.
  const isWhole = (_: string, at: number) =>
    [byHand[at], byHand[at ^ 1]].every((it) => it === undefined || members.has(it));
  const players =
    pairing === "hand"
      ? byHand.filter(isWhole)
      : (attendees ?? present).filter((it) => members.has(it));

  const isStarting = room.isPending("start_round");
  const start = async (game: Settings) => {
    if (room.pending.peek().some((action) => action.kind === "start_round")) return;
    if (isPair && players.length < 2) return setRefused("too_few");
    const outcome = await room.act({
      kind: "start_round",
      game,
      pairing,
      players: isPair ? players : [],
    });
    setRefused(outcome);
    if (outcome) return;
    forgetPairs();
    onClose();
  };
  const Form = kind && tableParts[kind]?.Form;
  return (
    <Dialog title={t.start.title((round?.number ?? 0) + 1)} class="group-start" onClose={onClose}>
      <Choice
        label={t.start.game}
        value={kind}
        onChange={setKind}
        options={tableKinds.map((value) => ({ value, label: games[value].tile.name }))}
      />
      <Select
        label={t.start.pairing}
        value={pairing}
        onChange={(value) => {
          setPairing(value);
          setRefused(null);
        }}
        hint={t.pairingHints[pairing]}
        options={PAIRINGS.map((value) => ({ value, label: t.pairings[value] }))}
      />
      {pairing === "hand" ? (
        <PairsByHand people={people} chosen={players} onChange={setByHand} />
      ) : (
        isPair && <Attendees people={people} chosen={players} onChange={setAttendees} />
      )}
      {Form && (
        <Form key={kind} isPair={isPair} onSubmit={start}>
          <div class="stack group-start-foot">
            {unfinished > 0 && <p class="hint">{t.start.unfinished(unfinished)}</p>}
            {refused && (refused !== "too_few" || players.length < 2) && (
              <ErrorMessage>
                {refused === "too_few" ? t.start.tooFew : errorText(refused, t.start.errors)}
              </ErrorMessage>
            )}
            <Button type="submit" variant="primary" size="large" busy={isStarting}>
              {t.start.submit}
            </Button>
          </div>
        </Form>
      )}
    </Dialog>
  );
}
