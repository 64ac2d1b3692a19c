import { NameForm } from "../../room/name-form";
import { t } from "../../text";
import type { Game } from "../game";

const game: Game<"bingo"> = {
  Setup: ({ create }) => (
    <NameForm submit={t.games.bingo.start} onSubmit={(name) => create(name, { kind: "bingo" })} />
  ),
  Page: () => <h1>{t.games.bingo.name}</h1>,
  apply: (view) => view,
};

export default game;
