import { NameForm } from "../../room/name-form";
import { t } from "../../text";
import type { Game } from "../game";

const game: Game<"go"> = {
  Setup: ({ create }) => (
    <NameForm submit={t.games.go.start} onSubmit={(name) => create(name, { kind: "go" })} />
  ),
  Page: () => <h1>{t.games.go.name}</h1>,
  apply: (view) => view,
};

export default game;
