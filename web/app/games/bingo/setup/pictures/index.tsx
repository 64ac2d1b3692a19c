import { useEffect, useRef, useState } from "preact/hooks";
import { MAX_PICTURE_FILE_BYTES, scalePicture } from "../../../../browser/scale-picture";
import { IconButton } from "../../../../ui/button";
import { FileButton } from "../../../../ui/file-button";
import { Photo } from "../../board/photo";
import { keepPicture } from "../../host/picture-store";
import { CardSize } from "../card-size";
import { type Captioned, wordsNeeded } from "../draft";
import { t } from "../text";
import type { Settings } from "../use-settings";
import { captionFor, clashes, MAX_CAPTION } from "./captions";

/** The server's limit. */
const MAX_PICTURES = 100;
/** Sharp enough for a projector, and light enough for a hall's Wi-Fi. */
const SCALED = { side: 720, bytes: 36_000 };

/** Gives the picture's id, or null if the browser cannot show the file. */
async function read(file: File): Promise<string | null> {
  if (file.size > MAX_PICTURE_FILE_BYTES) return null;
  return scalePicture(file, SCALED.side, SCALED.bytes).then(keepPicture, () => null);
}

export function Pictures({ form }: { form: Settings }) {
  const { draft, change, rejections } = form;
  const { pictures } = draft;
  const [busy, setBusy] = useState(false);
  const [faults, setFaults] = useState<string[]>([]);
  const zone = useRef<HTMLFieldSetElement>(null);
  useEffect(() => {
    const find = (selector: string) => zone.current?.querySelector<HTMLElement>(selector);
    if (rejections > 0) (find("[aria-invalid]") ?? find("button"))?.focus();
  }, [rejections]);

  const add = async (files: File[]) => {
    setBusy(true);
    const found: string[] = [];
    for (const file of files) {
      const id = await read(file);
      // The host may edit a caption while the files are read.
      change(({ pictures }) => {
        const fault = !id
          ? t.pictures.unreadable(file.name)
          : pictures.some((picture) => picture.id === id)
            ? t.pictures.repeated(file.name)
            : pictures.length >= MAX_PICTURES && t.pictures.tooMany(MAX_PICTURES);
        if (fault) found.push(fault);
        if (fault || !id) return {};
        const captions = pictures.map(({ caption }) => caption);
        return { pictures: [...pictures, { id, caption: captionFor(file.name, captions) }] };
      });
    }
    setFaults([...new Set(found)]);
    setBusy(false);
  };
  const drop = (event: DragEvent) => {
    event.preventDefault();
    void add([...(event.dataTransfer?.files ?? [])]);
  };
  const put = (at: number, ...replacements: Captioned[]) =>
    change({ pictures: [...pictures.slice(0, at), ...replacements, ...pictures.slice(at + 1)] });
  const remove = (at: number) => {
    put(at);
    zone.current?.querySelector("button")?.focus({ preventScroll: true });
  };

  const captions = pictures.map(({ caption }) => caption);
  const needed = wordsNeeded(draft);
  return (
    <>
      <CardSize draft={draft} change={change} />
      <fieldset
        ref={zone}
        class="field bingo-drop"
        onDragOver={(event) => event.preventDefault()}
        onDrop={drop}
      >
        <legend>{t.pictures.label}</legend>
        <div class="row spread">
          <p class={pictures.length >= needed ? "bingo-tally enough" : "bingo-tally"} role="status">
            {t.pictures.tally(pictures.length, Math.max(0, needed - pictures.length))}
          </p>
          <FileButton label={t.pictures.add} accept="image/*" busy={busy} onPickMany={add} />
        </div>
        {pictures.length === 0 && <p class="hint">{t.pictures.hint}</p>}
        <div class="error bingo-fault" role="alert">
          {faults.map((fault) => (
            <p key={fault}>{fault}</p>
          ))}
          {captions.some((_, at) => clashes(captions, at)) && <p>{t.pictures.clash}</p>}
        </div>
        <ul class="bingo-captions">
          {pictures.map(({ id, caption }, at) => (
            <li key={id}>
              <Photo id={id} />
              <input
                class="input"
                dir="auto"
                aria-label={t.pictures.caption(at + 1)}
                aria-invalid={clashes(captions, at) || undefined}
                maxLength={MAX_CAPTION}
                value={caption}
                onInput={(event) => put(at, { id, caption: event.currentTarget.value })}
              />
              <IconButton icon="close" label={t.words.remove(caption)} onClick={() => remove(at)} />
            </li>
          ))}
        </ul>
      </fieldset>
    </>
  );
}
