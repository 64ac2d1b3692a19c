import { useState } from "preact/hooks";
import { Link } from "../../../shell/router";
import { Button } from "../../../ui/button";
import { FileButton } from "../../../ui/file-button";
import { Loading } from "../../../ui/notice";
import { Panel } from "../../../ui/panel";
import { useConfirm } from "../../../ui/scope";
import { TitleField } from "../host/fields/title-field";
import { send } from "../host/send";
import { usePrintedDate } from "../paper/print/date-field";
import { brandingOf } from "../paper/print/drawing";
import { PrintLayout, paperSize, SizeChoice } from "../paper/print/print-layout";
import type { BingoRoom } from "../state";
import { t as bingo } from "../text";
import { openProgramme, saveProgramme } from "./file";
import { Games } from "./games";
import { GAMES_ON_A_SHEET, ProgrammeSheet } from "./sheet";
import { t } from "./text";
import { useProgramme } from "./use-programme";

/** Where the host plans the night's games, and prints them as a sheet. */
export default function ProgrammePage({ room }: { room: BingoRoom }) {
  const view = room.view.value;
  const { games, save } = useProgramme(room);
  const { date, dateField } = usePrintedDate(room);
  const [fault, setFault] = useState<string | null>(null);
  const confirm = useConfirm(room.code);

  const open = async (file: File): Promise<string | null> => {
    const opened = await openProgramme(file);
    if (typeof opened === "string") return opened;
    const { replaceTitle: title, replaceBody: body, replaceYes: yes } = t.file;
    if (view.programme.length > 0 && !(await confirm({ title, body, yes, danger: true })))
      return null;
    const refusal = await save(opened.games);
    if (!refusal && opened.title && !view.title)
      await send(room, { kind: "set_title", title: opened.title });
    return refusal;
  };
  const pick = async (file: File) => {
    const why = await open(file);
    setFault(why && `${file.name}: ${why}`);
  };

  const shared = {
    view,
    branding: brandingOf(room),
    date,
    size: paperSize.value,
  };
  const sheets = Array.from(
    { length: Math.ceil(view.programme.length / GAMES_ON_A_SHEET) },
    (_, sheet) => <ProgrammeSheet key={sheet} first={sheet * GAMES_ON_A_SHEET} {...shared} />,
  );
  return (
    <PrintLayout room={room} title={bingo.programme.title} sheets={sheets} empty={t.empty}>
      <Panel class="programme-games">
        <TitleField room={room} />
        {games ? <Games room={room} games={games} save={save} /> : <Loading />}
        <div class="row fill">
          <FileButton label={t.file.open} onPick={pick} />
          {!!games?.length && (
            <Button
              size="small"
              icon="download"
              onClick={() =>
                saveProgramme(view.title, games, room.code).catch(() => setFault(t.file.notSaved))
              }
            >
              {t.file.save}
            </Button>
          )}
        </div>
        {fault && (
          <p class="error bingo-fault" role="alert">
            {fault}
          </p>
        )}
      </Panel>
      {sheets.length > 0 && (
        <Panel>
          {dateField}
          <SizeChoice />
          <Button variant="primary" onClick={() => print()}>
            {t.print}
          </Button>
          <Link to={`r/${room.code}/print`} class="button">
            {t.books}
          </Link>
        </Panel>
      )}
    </PrintLayout>
  );
}
