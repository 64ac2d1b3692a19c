import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { BingoSettings, PaperColor } from "../../../protocol";
import { announce } from "../../../shell/announcer";
import { Button, IconButton } from "../../../ui/button";
import { useDraft } from "../../../ui/draft";
import { useConfirm } from "../../../ui/scope";
import { toast } from "../../../ui/toast";
import { gameName } from "../event";
import { PAPER } from "../event/colours";
import { ProgrammeList } from "../event/programme-list";
import { useSettingsInForce } from "../host/settings-in-force";
import type { BingoRoom } from "../state";
import { GameDialog } from "./game-dialog";
import { t } from "./text";
import { type Entry, swapped, without } from "./use-programme";

/** The server's limit. */
const MAX_GAMES = 40;
const COLOURS = Object.keys(PAPER) as PaperColor[];

/** Like the game before, in a colour that is free, and with none of that game's prizes. */
function newGame(games: Entry[], inForce: BingoSettings): Entry {
  const color = COLOURS.find((free) => games.every(({ color }) => color !== free)) ?? "white";
  const last = games.at(-1);
  const own = { id: undefined, name: t.colours[color], color, intermission: undefined };
  if (!last) return { ...inForce, ...own };
  const prizes = last.prizes?.map(({ label: _, jackpot: _jackpot, ...prize }) => prize);
  return { ...last, ...own, prizes, wild: null };
}

interface Props {
  room: BingoRoom;
  games: Entry[];
  save(games: Entry[]): Promise<string | null>;
}

/** The programme's games, with what adds, changes, moves and removes one. */
export function Games({ room, games, save }: Props) {
  const view = room.view.value;
  // The id of the game that is being changed.
  const [editing, setEditing] = useDraft<number | "new" | null>(`bingo.editing.${room.code}`, null);
  const inForce = useSettingsInForce(room);
  const [busy, setBusy] = useState(false);
  const confirm = useConfirm(games.map(({ id }) => id).join());
  const isPrinted = (id: number | undefined) =>
    room.you.value.desk?.books.some((set) => set.games.includes(id ?? -1)) ?? false;

  // Moving a row in the document takes the focus from its button.
  const focused = useRef<Element | null>(null);
  useLayoutEffect(() => {
    if (focused.current instanceof HTMLElement) focused.current.focus();
    if (!busy) focused.current = null;
  });
  const change = async (next: Entry[]) => {
    setBusy(true);
    const refusal = await save(next);
    setBusy(false);
    if (refusal) toast(refusal, "error");
  };
  const move = async (from: number, to: number) => {
    if (busy || !games[to]) return;
    focused.current = document.activeElement;
    await change(swapped(games, from, to));
    announce(gameName(room.view.peek(), to));
  };
  const remove = async (place: number) => {
    const body = isPrinted(games[place]?.id) ? t.pagesLost : undefined;
    if (
      await confirm({
        title: t.remove(gameName(view, place)),
        body,
        yes: t.removeYes,
        danger: true,
      })
    ) {
      await change(without(games, place));
      document.querySelector<HTMLElement>(".programme-add")?.focus();
    }
  };

  const tools = (place: number) => {
    const name = gameName(view, place);
    const isPlayed = view.phase !== "waiting" && place === view.current_game;
    return (
      <span class="bingo-prize-tools programme-tools">
        <Button
          size="small"
          class="programme-edit"
          aria-label={t.change(name)}
          onClick={() => setEditing(view.programme[place]?.id ?? null)}
        >
          {t.edit}
        </Button>
        <IconButton
          icon="back"
          class="square earlier"
          label={t.earlier(name)}
          aria-disabled={place === 0}
          onClick={() => move(place, place - 1)}
        />
        <IconButton
          icon="forward"
          class="square later"
          label={t.later(name)}
          aria-disabled={place === games.length - 1}
          onClick={() => move(place, place + 1)}
        />
        <IconButton
          icon="close"
          label={t.remove(name)}
          disabled={isPlayed}
          onClick={() => !busy && remove(place)}
        />
      </span>
    );
  };
  const place = games.findIndex(({ id }) => id === editing);
  const edited = editing === "new" ? inForce && newGame(games, inForce) : games[place];
  return (
    <>
      {games.length === 0 ? (
        <p class="hint">{t.none}</p>
      ) : (
        <ProgrammeList view={view} control={tools} />
      )}
      {view.phase === "calling" && <p class="hint">{t.playing}</p>}
      {games.length < MAX_GAMES && (
        <Button
          variant={games.length === 0 ? "primary" : "plain"}
          icon="plus"
          class="programme-add"
          onClick={() => setEditing("new")}
        >
          {t.add}
        </Button>
      )}
      {edited && (
        <GameDialog
          title={editing === "new" ? t.add : t.change(gameName(view, place))}
          draftKey={`bingo.game.${room.code}.${editing}`}
          game={edited}
          isPrinted={isPrinted(edited.id)}
          onSave={(game) =>
            save(
              editing === "new"
                ? [...games, game]
                : games.map((old) => (old === edited ? game : old)),
            )
          }
          onClose={() => setEditing(null)}
        />
      )}
    </>
  );
}
