import { useId, useRef } from "preact/hooks";
import { Button } from "../../../../ui/button";
import { useDraft } from "../../../../ui/draft";
import { DRAFTS } from "../draft-keys";
import { useFocusOnMount } from "../focus";
import { t } from "../text";

/**
 * The file picker and text box for a record. Drop and paste are handled for the whole page.
 */
export function SgfInput({ onOpen }: { onOpen(source: File | string): void }) {
  const [text, setText] = useDraft(DRAFTS.text, "");
  const input = useRef<HTMLInputElement>(null);
  const zone = useFocusOnMount<HTMLDivElement>();
  const id = useId();
  return (
    <>
      <div ref={zone} class="study-drop" tabIndex={-1}>
        <p>{t.open.drop}</p>
        <Button variant="primary" onClick={() => input.current?.click()}>
          {t.open.choose}
        </Button>
        {/* No `accept`: phones that do not know SGF would grey out every record. */}
        <input
          ref={input}
          type="file"
          hidden
          aria-label={t.open.file}
          onChange={({ currentTarget }) => {
            const file = currentTarget.files?.[0];
            if (file) onOpen(file);
            currentTarget.value = "";
          }}
          // The picker's `cancel` event bubbles, and would close the dialog.
          onCancel={(event) => event.stopPropagation()}
        />
      </div>
      <div class="field">
        <label for={id}>{t.open.paste}</label>
        <textarea
          id={id}
          class="input study-text"
          rows={3}
          placeholder="(;GM[1]SZ[19];B[pd];W[dp])"
          spellcheck={false}
          autocapitalize="off"
          value={text}
          onInput={({ currentTarget }) => setText(currentTarget.value)}
        />
      </div>
      <Button disabled={!text.trim()} onClick={() => onOpen(text)}>
        {t.open.read}
      </Button>
    </>
  );
}
