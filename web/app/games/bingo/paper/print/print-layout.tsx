// What the host's pages for printing share: steps on the left, and the sheets beside them.

import { signal } from "@preact/signals";
import type { ComponentChild, ComponentChildren } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { readStored, writeStored } from "../../../../browser/storage";
import { Link } from "../../../../shell/router";
import { Choice } from "../../../../ui/field";
import { Icon } from "../../../../ui/icon";
import { useTitle } from "../../../../ui/title";
import { useDoublePressGuard } from "../../host/double-press";
import { MissingPictures } from "../../host/missing-pictures";
import { useScreenCommands } from "../../host/remote";
import type { BingoRoom } from "../../state";
import { t } from "../text";
import type { Size } from "./drawing";

function usualSize(): Size {
  const saved = readStored("paper-size");
  if (saved === "a4" || saved === "letter") return saved;
  return /-(US|CA|MX|PH|CL|CO)$/.test(navigator.language) ? "letter" : "a4";
}

export const paperSize = signal(usualSize());

export function SizeChoice() {
  return (
    <Choice<Size>
      label={t.print.size}
      value={paperSize.value}
      onChange={(size) => {
        paperSize.value = size;
        writeStored("paper-size", size);
      }}
      options={[
        { value: "a4", label: t.print.sizes.a4 },
        { value: "letter", label: t.print.sizes.letter },
      ]}
    />
  );
}

interface Props {
  room: BingoRoom;
  title: string;
  sheets: ComponentChild[];
  /** Stands in for the sheets while there are none. */
  empty: string;
  /** How many sheets show on a screen. All are printed. */
  previewed?: number;
  children: ComponentChildren;
}

export function PrintLayout({ room, title, sheets, empty, previewed = 4, children }: Props) {
  useTitle(title);
  useDoublePressGuard();
  useScreenCommands(room);
  const size = paperSize.value;
  // The print styles for the whole page look for the paper's name on the document's root.
  useLayoutEffect(() => {
    document.documentElement.dataset.paper = size;
    return () => document.documentElement.removeAttribute("data-paper");
  }, [size]);
  return (
    <div class="paper">
      <div class="stack paper-steps">
        <div class="row spread">
          <h1>{title}</h1>
          <Link to={`r/${room.code}`} class="button small">
            <Icon name="back" />
            {t.back}
          </Link>
        </div>
        <MissingPictures room={room} />
        {children}
      </div>
      <section
        class="paper-sheets"
        data-single={Math.min(sheets.length, previewed) === 1 || undefined}
        aria-label={t.print.preview}
        translate={false}
      >
        {sheets.map((sheet, place) => (
          <div key={place} class="paper-sheet" data-unseen={place >= previewed || undefined}>
            {sheet}
          </div>
        ))}
        {sheets.length === 0 && <p class="muted">{empty}</p>}
        {sheets.length > previewed && (
          <p class="muted">{t.print.more(sheets.length - previewed)}</p>
        )}
      </section>
    </div>
  );
}
