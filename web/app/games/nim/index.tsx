import { NameForm } from "../../room/name-form";
import { t } from "../../text";
import type { Game } from "../game";

const game: Game<"nim"> = {
  Setup: ({ create }) => (
    <NameForm submit={t.games.nim.start} onSubmit={(name) => create(name, { kind: "nim" })} />
  ),
  Page: () => <h1>{t.games.nim.name}</h1>,
  apply: (view) => view,
};

export default game;
