import { useState } from "preact/hooks";
import { errorText } from "../../../../text";
import { useDraft } from "../../../../ui/draft";
import { Panel } from "../../../../ui/panel";
import { wholeNumber } from "../../../../ui/whole-number";
import type { BingoRoom } from "../../state";
import { CountField, MakeButton } from "../fields";
import { writeRuns } from "../runs";
import { SetRow } from "../set-row";
import { MAX_AT_ONCE } from "../sets";
import { t } from "../text";

export function MakeCards({ room }: { room: BingoRoom }) {
  const { variant } = room.view.value;
  const sets = room.you.value.desk?.paper ?? [];
  const [typed, setTyped] = useDraft(`bingo.make.${room.code}`, "24");
  const [error, setError] = useState<string>();
  const busy = room.isPending("add_paper");
  const make = async (event: Event) => {
    event.preventDefault();
    const count = wholeNumber(typed, 1, MAX_AT_ONCE);
    setError(count ? undefined : t.make.bad(MAX_AT_ONCE));
    if (!count || busy) return;
    const refused = await room.act({ kind: "add_paper", count });
    if (refused) setError(errorText(refused));
  };
  return (
    <Panel title={t.make.title}>
      <form class="field" onSubmit={make}>
        <CountField
          label={t.make.count}
          hint={`${t.make.what(variant)} ${variant === "90" ? t.make.strips : ""}`}
          error={error}
          value={typed}
          onChange={setTyped}
        />
        <MakeButton label={t.make.button} hasSets={sets.length > 0} busy={busy} />
      </form>
      {sets.length > 0 && (
        <ul class="paper-sets" aria-label={t.make.sets}>
          {sets.map((set) => (
            <SetRow key={set.first} room={room} set={set}>
              {t.make.set(writeRuns([set]), set.variant)}{" "}
              {!set.fits && <span class="badge">{t.make.unfit}</span>}
            </SetRow>
          ))}
        </ul>
      )}
    </Panel>
  );
}
