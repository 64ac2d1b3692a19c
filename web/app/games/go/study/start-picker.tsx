import { useEffect, useMemo } from "preact/hooks";
import { Button } from "../../../ui/button";
import { Dialog } from "../../../ui/dialog";
import { useDraft } from "../../../ui/draft";
import { EncodingSelect } from "../../../ui/encoding-select";
import { Spinner } from "../../../ui/notice";
import { DRAFTS } from "./draft-keys";
import { Editor, NEW_DRAFT, sizedIfEmpty } from "./editor";
import { Collection } from "./sgf/collection";
import { SgfFile } from "./sgf/sgf-file";
import { SgfInput } from "./sgf/sgf-input";
import { type OnStudy, StudyButton } from "./study-button";
import { t } from "./text";
import { type OnPick, Viewer } from "./viewer";

/** Text that is worth sending as a record: the start of SGF, GIB or UGF, or a move of NGF. */
const RECORD = /\(\s*;|^\\HS\b|^\[Header\]|^PM[A-Z]{2}[BW][A-Z]{4}/m;

/** Takes a file that is dropped anywhere on the page, and a file or a record that is pasted. */
function useDropAndPaste(onOpen: (source: File | string) => void): void {
  useEffect(() => {
    const take = (event: Event, data: DataTransfer | null) => {
      const text = data?.getData("text/plain") ?? "";
      const typing = event.target instanceof Element && event.target.matches("input, textarea");
      const source = data?.files[0] ?? (!typing && RECORD.test(text) && text);
      if (!source) return;
      event.preventDefault();
      onOpen(source);
    };
    const onDragOver = (event: DragEvent) => event.preventDefault();
    const onDrop = (event: DragEvent) => take(event, event.dataTransfer);
    const onPaste = (event: ClipboardEvent) => take(event, event.clipboardData);
    addEventListener("dragover", onDragOver);
    addEventListener("drop", onDrop);
    addEventListener("paste", onPaste);
    return () => {
      removeEventListener("dragover", onDragOver);
      removeEventListener("drop", onDrop);
      removeEventListener("paste", onPaste);
    };
  }, []);
}

type Choices = { onPick: OnPick; onStudy: OnStudy };

function OpenFile({ sgf, onPick, onStudy }: Choices & { sgf: SgfFile }) {
  const { games, record, whole = {}, problem } = sgf.contents.value;
  const several = games.length > 1;
  if (record) {
    const back = several ? t.collection.back : t.open.another;
    return (
      <Viewer record={record} back={back} onBack={() => sgf.back()} onPick={onPick}>
        <StudyButton whole={whole} onStudy={onStudy} />
      </Viewer>
    );
  }
  return (
    <>
      {problem && (
        <p class="study-problem" role="alert">
          <strong>{problem.what}</strong> {problem.why}{" "}
          {problem.detail && <small lang="en">{problem.detail}</small>}
        </p>
      )}
      {several ? (
        <Collection
          games={games}
          search={sgf.search.value}
          onSearch={(typed) => (sgf.search.value = typed)}
          onPick={(number) => sgf.read(number)}
        />
      ) : (
        <SgfInput onOpen={(source) => sgf.open(source)} />
      )}
      {sgf.busy.value && (
        <p class="row muted" role="status">
          <Spinner /> {t.open.reading}
        </p>
      )}
      {several && (
        <Button variant="quiet" size="small" icon="back" onClick={() => sgf.back()}>
          {t.open.another}
        </Button>
      )}
    </>
  );
}

/**
 * The two ways to begin from something other than an empty board. Each keeps its work if closed.
 * `size` is the board's size as the form has it.
 */
export default function StartPicker({ size, onPick, onStudy }: Choices & { size: number }) {
  const [open, setOpen] = useDraft<"record" | "position" | null>(DRAFTS.dialog, null);
  const [draft, setDraft] = useDraft(DRAFTS.position, NEW_DRAFT);
  const sgf = useMemo(() => new SgfFile(), []);
  useDropAndPaste((source) => {
    setOpen("record");
    sgf.open(source);
  });
  const close = () => setOpen(null);
  const pick: OnPick = (start, terms) => {
    close();
    onPick(start, terms);
  };
  const openEditor = () => {
    setDraft(sizedIfEmpty(draft, size));
    setOpen("position");
  };
  const wide = open === "position" || sgf.contents.value.record !== undefined;
  return (
    <div class="study-picker" data-wide={wide}>
      <div class="row fill">
        <Button onClick={() => setOpen("record")}>{t.open.title}</Button>
        <Button onClick={openEditor}>{t.editor.title}</Button>
      </div>
      {open === "record" && (
        <Dialog title={t.open.title} onClose={close}>
          <OpenFile sgf={sgf} onPick={pick} onStudy={onStudy} />
          {sgf.encoding.value && (
            <EncodingSelect
              used={sgf.encoding.value}
              onChange={(name) => sgf.chooseEncoding(name)}
            />
          )}
        </Dialog>
      )}
      {open === "position" && (
        <Dialog title={t.editor.title} onClose={close}>
          <Editor draft={draft} onChange={setDraft} onDone={(start) => pick(start, {})} />
        </Dialog>
      )}
    </div>
  );
}
