import { useEffect, useRef, useState } from "preact/hooks";
import { Button } from "../../../ui/button";
import { useDraft } from "../../../ui/draft";
import { ErrorMessage } from "../../../ui/field";
import { attempt } from "../../../ui/toast";
import { t } from "./text";
import type { SharedStudy } from "./tree/shared-study";

/** As many as the server takes. */
const MAX_COMMENT = 10_000;

/** It stays with its node, wherever the board goes meanwhile. */
type Draft = { node: number; number: number; edits: number; before: string; text: string };

type Props = { study: SharedStudy };
type EditorProps = Props & { draft: Draft; onChange(draft: Draft): void; onClose(): void };

function Editor({ study, draft, onChange, onClose }: EditorProps) {
  const field = useRef<HTMLTextAreaElement>(null);
  const [problem, setProblem] = useState<string | null>(null);
  useEffect(() => field.current?.focus(), []);

  const save = async () => {
    const { node, edits, before, text } = draft;
    const refused = await study.room.act({ kind: "set_comment", node, text, edits });
    if (refused?.code !== "stale") {
      if (await attempt(refused, t.errors)) onClose();
      return;
    }
    await study.catchUp();
    const current = study.tree.get(node);
    setProblem(current ? t.comment.conflict : t.comment.removed);
    const target = current ?? study.node;
    const theirs = target.comment ?? "";
    const mine = current && text.startsWith(before) ? text.slice(before.length) : text;
    onChange({
      node: (await study.idOf(target)) ?? node,
      number: target.number,
      edits: study.edits,
      before: theirs,
      text: `${theirs}\n\n${mine.trim()}`.trim(),
    });
  };
  const onKeyDown = (event: KeyboardEvent) => {
    if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) void save();
  };
  return (
    <div class="review-editor">
      <label class="field">
        {t.comment.on(draft.number)}
        <textarea
          ref={field}
          class="input"
          dir="auto"
          rows={4}
          maxLength={MAX_COMMENT}
          value={draft.text}
          onInput={({ currentTarget }) => onChange({ ...draft, text: currentTarget.value })}
          onKeyDown={onKeyDown}
        />
      </label>
      {problem && <ErrorMessage>{problem}</ErrorMessage>}
      <div class="row fill">
        <Button size="small" onClick={onClose}>
          {t.comment.cancel}
        </Button>
        <Button
          size="small"
          variant="primary"
          disabled={draft.text.length > MAX_COMMENT}
          onClick={save}
        >
          {t.comment.save}
        </Button>
      </div>
    </div>
  );
}

/** What is written about the current move and, for a leader, the way to change it. */
export function Comment({ study }: Props) {
  const { node, canLead, room } = study;
  const [draft, setDraft, forget] = useDraft<Draft | null>(`${room.code}.comment`, null);
  const holder = useRef<HTMLDivElement>(null);
  const before = node.comment ?? "";
  const edit = async () => {
    const { edits } = study;
    const id = await study.idOf(node);
    if (id !== null) setDraft({ node: id, number: node.number, edits, before, text: before });
  };
  const close = () => {
    forget();
    holder.current?.focus({ preventScroll: true });
  };
  const isEditing = canLead && draft !== null;
  const isShown = (node.name || node.comment) && !(isEditing && draft.node === node.id);
  if (!isShown && !canLead) return null;
  return (
    <div ref={holder} class="review-notes" tabIndex={-1}>
      {isShown && (
        // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls
        <section key={node.id} class="review-comment" aria-label={t.comment.label} tabIndex={0}>
          {node.name && <h3 dir="auto">{node.name}</h3>}
          {node.comment && <p dir="auto">{node.comment}</p>}
        </section>
      )}
      {isEditing && <Editor study={study} draft={draft} onChange={setDraft} onClose={close} />}
      {canLead && !isEditing && before.length <= MAX_COMMENT && (
        <Button size="small" onClick={edit}>
          {node.comment ? t.comment.edit : t.comment.add}
        </Button>
      )}
    </div>
  );
}
