// The sidebar's sections for what is prepared on pages of its own.

import { Link } from "../../../../shell/router";
import { IconButton } from "../../../../ui/button";
import { gameName } from "../../event";
import { ProgrammeList } from "../../event/programme-list";
import { actionProps } from "../../host/send";
import { HandedOut } from "../../paper/handed-out";
import { printedSets } from "../../paper/sets";
import { type BingoRoom, isChangeable } from "../../state";
import { t } from "../text";

export function PaperCards({ room }: { room: BingoRoom }) {
  const sets = printedSets(room);
  const canPlay = sets.some((set) => set.fits);
  const hasBooks = sets.some((set) => set.isBooks);
  const why = sets.length === 0 ? t.paper.none : hasBooks ? t.paper.noPage : t.paper.unfit;
  return (
    <>
      {!canPlay && <p class="hint">{why}</p>}
      {(canPlay || hasBooks) && <HandedOut room={room} />}
      <Link to={`r/${room.code}/print`} class="button">
        {t.paper.print}
      </Link>
    </>
  );
}

export function Programme({ room }: { room: BingoRoom }) {
  const view = room.view.value;
  const isEmpty = view.programme.length === 0;
  const goTo = (game: number) =>
    isChangeable(view) &&
    game !== view.current_game && (
      <IconButton
        icon="forward"
        label={t.programme.goTo(gameName(view, game))}
        {...actionProps(room, { kind: "go_to_game", game })}
      />
    );
  return (
    <>
      {isEmpty ? (
        <p class="hint">{t.programme.none}</p>
      ) : (
        <ProgrammeList view={view} control={goTo} />
      )}
      <Link to={`r/${room.code}/programme`} class="button">
        {isEmpty ? t.programme.plan : t.programme.edit}
      </Link>
    </>
  );
}
