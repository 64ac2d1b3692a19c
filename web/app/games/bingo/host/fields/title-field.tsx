import { useEffect, useRef } from "preact/hooks";
import { useDraft } from "../../../../ui/draft";
import { Field } from "../../../../ui/field";
import type { BingoRoom } from "../../state";
import { t as bingo } from "../../text";
import { send } from "../send";
import { t } from "../text";

/** The server's limit. */
const MAX_TITLE = 80;

/** The event's name. It is saved on Enter, on blur, and when the field goes. */
export function TitleField({ room }: { room: BingoRoom }) {
  const { title, host } = room.view.value;
  const [typed, setTyped] = useDraft<string | null>(`bingo.title.${room.code}`, null);
  const save = useRef(() => {});
  save.current = () => {
    if (typed === null || !room.isOpen) return;
    if (room.pending.peek().some((sent) => sent.kind === "set_title" && sent.title === typed))
      return;
    void send(room, { kind: "set_title", title: typed }).then(() =>
      setTyped((now) => (now === typed ? null : now)),
    );
  };
  useEffect(() => () => save.current(), []);
  const submit = (event: Event) => {
    event.preventDefault();
    save.current();
  };
  return (
    <form onSubmit={submit} onFocusOut={submit}>
      <Field
        label={t.title}
        placeholder={bingo.title(host.name)}
        maxLength={MAX_TITLE}
        value={typed ?? title ?? ""}
        onChange={setTyped}
      />
    </form>
  );
}
