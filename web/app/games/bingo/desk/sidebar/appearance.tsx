import { useState } from "preact/hooks";
import { MAX_PICTURE_FILE_BYTES, scalePicture } from "../../../../browser/scale-picture";
import { errorText } from "../../../../text";
import { Button } from "../../../../ui/button";
import { Dialog } from "../../../../ui/dialog";
import { ErrorMessage } from "../../../../ui/field";
import { FileButton } from "../../../../ui/file-button";
import { Logo } from "../../event";
import { THEMES } from "../../event/colours";
import { Swatches } from "../../host/fields/swatches";
import { TitleField } from "../../host/fields/title-field";
import { actionProps, latestPending, send } from "../../host/send";
import type { BingoRoom } from "../../state";
import { t } from "../text";

/** Every guest loads it, often over one crowded Wi-Fi. */
const LOGO = { side: 400, bytes: 16_000 };

function LogoField({ room }: { room: BingoRoom }) {
  const { logo } = room.view.value;
  const [error, setError] = useState<string>();
  const [busy, setBusy] = useState(false);
  const upload = async (file: File) => {
    if (file.size > MAX_PICTURE_FILE_BYTES) return t.look.tooLarge(MAX_PICTURE_FILE_BYTES / 1e6);
    const picture = await scalePicture(file, LOGO.side, LOGO.bytes).catch(() => null);
    if (!picture) return t.look.unreadable;
    const refused = await room.act({ kind: "set_logo", picture });
    return refused ? errorText(refused) : undefined;
  };
  const pick = async (file: File) => {
    setBusy(true);
    setError(await upload(file));
    setBusy(false);
  };
  return (
    <fieldset class="field">
      <legend>{t.look.logo}</legend>
      <div class="row desk-logo">
        <Logo room={room} />
        <FileButton label={t.look.choose} accept="image/*" busy={busy} onPick={pick} />
        {logo && (
          <Button size="small" {...actionProps(room, { kind: "set_logo", picture: null })}>
            {t.look.dropLogo}
          </Button>
        )}
      </div>
      {error && <ErrorMessage>{error}</ErrorMessage>}
    </fieldset>
  );
}

/** The event's title, logo and colours. Each is saved as it is chosen. */
export function Appearance({ room, onClose }: { room: BingoRoom; onClose(): void }) {
  const { theme } = latestPending(room, "set_theme") ?? room.view.value;
  return (
    <Dialog title={t.look.title} onClose={onClose}>
      <TitleField room={room} />
      <LogoField room={room} />
      <Swatches
        label={t.look.theme}
        colours={THEMES}
        names={t.look.themes}
        value={theme ?? "green"}
        onChange={(theme) =>
          send(room, { kind: "set_theme", theme: theme === "green" ? null : theme })
        }
      />
      <Button variant="primary" onClick={onClose}>
        {t.look.done}
      </Button>
    </Dialog>
  );
}
