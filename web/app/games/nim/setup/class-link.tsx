import { useEffect, useRef } from "preact/hooks";
import { AddressSelect, CopyButton, LinkField, useInvitation } from "../../../room/invitation";
import { QrCode } from "../../../room/qr-code";
import { refreshAddresses } from "../../../shell/address";
import { Link } from "../../../shell/router";
import { t as shell } from "../../../text";
import { Button } from "../../../ui/button";
import { Dialog } from "../../../ui/dialog";
import { Switch } from "../../../ui/field";
import { Gem } from "../board/gem";
import { queryOf, type Terms } from "../rules/terms";
import { t } from "../text";

interface Props {
  terms: Terms;
  /** Closing it changes the terms to null. */
  onChange(terms: Terms | null): void;
  /** For heaps that were drawn at random. */
  onRedraw?(): void;
}

/** The link and its QR code, large enough for a projector. */
export function ClassLink({ terms, onChange, onRedraw }: Props) {
  const invitation = useInvitation("");
  const link = useRef<HTMLInputElement>(null);
  // `useInvitation` fetches the addresses only when online, and the set-up page is not connected
  // yet.
  useEffect(() => void refreshAddresses(), []);
  if (!invitation) return null;
  const { root, roots, reach } = invitation;
  const url = `${root}/new/nim?${queryOf(terms)}`;
  return (
    <Dialog class="nim-class-dialog" title={t.classLink.title} onClose={() => onChange(null)}>
      <div class="nim-class">
        <QrCode text={url} label={t.classLink.qr} />
        <div class="stack">
          <p class="nim-class-call">{t.classLink.scan}</p>
          <p class="nim-class-heaps">
            <span class="visually-hidden">{t.own.heaps}</span>
            {terms.heaps.map((size, heap) => (
              <span key={heap}>
                <Gem heap={heap} /> {size}
              </span>
            ))}
          </p>
          <ul class="nim-rules">
            {terms.max_take && <li>{t.rules.limited(terms.max_take, terms.heaps.length)}</li>}
            <li>{t.rules[terms.last_stone]}</li>
            <li>{t.classLink.against(t.levels[terms.level], terms.first === "player")}</li>
          </ul>
          <Switch
            label={t.allowHints}
            value={terms.hints}
            onChange={(hints) => onChange({ ...terms, hints })}
          />
          <LinkField input={link} url={url} label={t.classLink.link} />
          <div class="row fill">
            <CopyButton from={link} />
            {onRedraw && (
              <Button icon="again" onClick={onRedraw}>
                {t.classLink.redraw}
              </Button>
            )}
          </div>
          <AddressSelect root={root} roots={roots} />
          {reach !== "anywhere" && <p class="hint">{shell.invitation[reach]}</p>}
          <Link to="new/group" class="button quiet small">
            {t.classLink.group}
          </Link>
        </div>
      </div>
    </Dialog>
  );
}
