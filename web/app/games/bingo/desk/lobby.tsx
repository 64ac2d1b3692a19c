import { InvitationDetails } from "../../../room/invitation";
import { Button } from "../../../ui/button";
import { Dialog } from "../../../ui/dialog";
import { useDraft } from "../../../ui/draft";
import { Field } from "../../../ui/field";
import { Loading } from "../../../ui/notice";
import { useConfirm } from "../../../ui/scope";
import { toast } from "../../../ui/toast";
import { BallWord } from "../board/ball";
import { fingerprint } from "../draw/fairness";
import { gameName } from "../event";
import { hasInterlude } from "../event/interlude";
import { send } from "../host/send";
import { useSettingsInForce } from "../host/settings-in-force";
import { isStepping, phraseKey, sealedOrSealing, takeStep } from "../host/steps";
import { countOf, within } from "../paper/runs";
import { printedSets } from "../paper/sets";
import { ToWin, wildText } from "../patterns/pattern";
import { PrizeBoard } from "../prizes/prize-board";
import { SettingsForm } from "../setup/lazy";
import { type BingoRoom, guestsHere, isChangeable } from "../state";
import { t as bingo } from "../text";
import { NetworkHelp } from "./network-help";
import { t } from "./text";

const MAX_PHRASE = 200;

function ChangeGame({ room, onClose }: { room: BingoRoom; onClose(): void }) {
  const settings = useSettingsInForce(room);
  return (
    <Dialog class="wide" title={t.lobby.change} onClose={onClose}>
      <div class="desk-settings">
        {settings ? (
          <SettingsForm room={room} initial={settings} submit={t.lobby.save} onSaved={onClose} />
        ) : (
          <Loading />
        )}
      </div>
    </Dialog>
  );
}

/** The host's table before a round: the invitation, who has come, the game and the start. */
export function Lobby({ room }: { room: BingoRoom }) {
  const view = room.view.value;
  const { desk } = room.you.value;
  const round = `${room.code}.${view.round}`;
  const [phrase, setPhrase] = useDraft(phraseKey(room), "");
  const [changing, setChanging] = useDraft(`bingo.changing.${round}`, false);
  const isSealed = sealedOrSealing(room);
  const confirm = useConfirm(round);
  const redeal = async () => {
    const { redealTitle: title, redealBody: body, redealYes: yes } = t.lobby;
    if (!(await confirm({ title, body, yes }))) return;
    if (await send(room, { kind: "redeal" })) toast(t.lobby.redealt);
  };
  const guests = guestsHere(room);
  const fitting = printedSets(room).filter((set) => set.fits);
  const paper = countOf(within(desk?.handed_out ?? [], fitting));
  const empty = guests === 0 && paper === 0;
  const onPaperAlone = guests === 0 && paper > 0;
  const ready = view.phase === "waiting" ? t.lobby.ready : t.noCaller.ready;
  const guestsText = guests === 0 ? t.lobby.nobody : t.lobby.guests(guests);
  return (
    <div class="desk-lobby">
      <div class="desk-welcome">
        {!hasInterlude(view) && <BallWord word={bingo.word} />}
        <div role="status">
          <h2 class="desk-reserved" data-empty={t.lobby.nobody} data-full={t.lobby.guests(888)}>
            <span>
              {onPaperAlone
                ? (fitting.some((set) => set.isBooks) ? t.lobby.books : t.lobby.paper)(paper)
                : guestsText}
            </span>
          </h2>
        </div>
        <p class="desk-aside desk-reserved" data-empty={t.lobby.invite} data-full={ready}>
          <span>{empty ? t.lobby.invite : ready}</span>
        </p>
        <div class="desk-prizes">
          <p class="desk-game">
            {view.pictures.length > 0
              ? t.lobby.pictures(view.cards)
              : view.has_clues
                ? t.lobby.clues(view.cards)
                : t.lobby.game(view.variant, view.cards)}
          </p>
          {view.prize_order === "any" ? (
            <PrizeBoard view={view} />
          ) : (
            view.prizes.map((_, prize) => <ToWin key={prize} view={{ ...view, prize }} />)
          )}
          {view.wild && <p class="bingo-reward">{wildText(view)}</p>}
        </div>
        <div class="desk-buttons" hidden={view.phase !== "waiting"}>
          <Button
            variant="brass"
            size="large"
            icon="play"
            busy={isStepping(room)}
            onClick={() => takeStep(room, "start")}
          >
            {view.current_game === null
              ? t.lobby.start
              : t.controls.startGame(gameName(view, view.current_game))}
          </Button>
        </div>
        <div class="desk-buttons" hidden={!isChangeable(view)}>
          <Button variant="quiet" size="small" icon="swap" onClick={() => setChanging(true)}>
            {t.lobby.change}
          </Button>
          <Button
            variant="quiet"
            size="small"
            icon="again"
            disabled={guests === 0}
            onClick={redeal}
          >
            {t.lobby.redeal}
          </Button>
        </div>
        {view.draw && (
          <details
            class="desk-phrase"
            open={isSealed}
            onToggle={({ currentTarget: { open } }) => {
              if (open !== sealedOrSealing(room)) void send(room, { kind: "seal", sealed: open });
            }}
          >
            <summary>{t.lobby.seal}</summary>
            <div class="panel">
              <Field
                label={t.lobby.phrase}
                hint={t.lobby.phraseHint}
                value={phrase}
                onChange={setPhrase}
                maxLength={MAX_PHRASE}
                autocomplete="off"
              />
              <p class="hint">
                {t.lobby.commitment} <code>{fingerprint(view.draw.commitment)}</code>
              </p>
              {view.draw.seal && (
                <p class="hint">
                  {t.lobby.sealed} <code>{fingerprint(view.draw.seal)}</code>
                </p>
              )}
            </div>
          </details>
        )}
      </div>
      <div class="panel">
        <h2>{t.lobby.scan}</h2>
        <InvitationDetails code={room.code} />
        <NetworkHelp code={room.code} waiting={empty} />
      </div>
      {changing && <ChangeGame room={room} onClose={() => setChanging(false)} />}
    </div>
  );
}
