import { signal } from "@preact/signals";
import { readDraft, writeDraft } from "../../../../browser/drafts";
import type { GoRecord, GoRecordSummary } from "../../../../protocol";
import type { EncodingUsed } from "../../../../ui/encoding-select";
import { DRAFTS } from "../draft-keys";
import { t } from "../text";
import { readRecord } from "./read-sgf";

/** Marks pasted text as UTF-8, whatever encoding it names for the file that it came from. */
const BYTE_ORDER_MARK = "\uFEFF";

/** The game on the board as SGF with all its variations, or why it cannot be studied. */
export type WholeGame = { sgf?: string; whyNoStudy?: string };

type Contents = {
  games: GoRecordSummary[];
  record?: GoRecord;
  whole?: WholeGame;
  problem?: { what: string; why: string; detail?: string };
};

/**
 * The file that is open: its games, the one on the board, or what is wrong with it. Only the game
 * on the board outlasts a reload.
 */
export class SgfFile {
  readonly contents = signal<Contents>({
    games: [],
    record: readDraft(DRAFTS.record)?.value as GoRecord | undefined,
    whole: readDraft(DRAFTS.whole)?.value as WholeGame | undefined,
  });
  /** What is typed to find a game in a collection. */
  readonly search = signal("");
  readonly busy = signal(false);
  /** What the file was read in, if another encoding might be the right one. */
  readonly encoding = signal<EncodingUsed | undefined>(undefined);
  private chosenEncoding: string | undefined;
  private number: number | undefined;
  private file = new Blob();
  private name: string | null = null;
  private requestId = 0;

  open(source: File | string): void {
    const pasted = typeof source === "string";
    this.file = pasted ? new Blob([BYTE_ORDER_MARK, source.trim()]) : source;
    this.name = pasted ? null : source.name;
    this.search.value = "";
    this.encoding.value = undefined;
    this.chosenEncoding = undefined;
    this.show({ games: [] });
    void this.read();
  }

  /** With no number, a collection is listed and a lone game is shown. */
  async read(number?: number): Promise<void> {
    const requestId = ++this.requestId;
    this.busy.value = true;
    this.number = number;
    const result = await readRecord(this.file, number, this.chosenEncoding);
    if (requestId !== this.requestId) return;
    this.busy.value = false;
    const games = result.games.length > 0 ? result.games : this.contents.peek().games;
    if ("problem" in result) {
      const what = games.length > 1 ? t.collection.failed(number ?? 1) : t.open.failed(this.name);
      this.show({ games, problem: { what, why: result.problem, detail: result.detail } });
      return;
    }
    writeDraft(DRAFTS.text, null);
    const chosen = this.chosenEncoding ? { name: this.chosenEncoding, guessed: false } : undefined;
    this.encoding.value = result.encoding ?? chosen;
    const whole = { sgf: result.sgf, whyNoStudy: result.whyNoStudy };
    this.show(number || games.length === 1 ? { games, record: result.game, whole } : { games });
  }

  chooseEncoding(name: string): void {
    this.chosenEncoding = name;
    this.encoding.value = { name, guessed: false };
    void this.read(this.number);
  }

  /** From a game to its collection, and from there to no file. */
  back(): void {
    const { games, record } = this.contents.peek();
    this.requestId++;
    this.busy.value = false;
    this.number = undefined;
    const staysOpen = record && games.length > 1;
    if (!staysOpen) this.encoding.value = undefined;
    this.show({ games: staysOpen ? games : [] });
  }

  private show(contents: Contents): void {
    writeDraft(DRAFTS.record, contents.record ? { value: contents.record } : null);
    writeDraft(DRAFTS.whole, contents.whole ? { value: contents.whole } : null);
    this.contents.value = contents;
  }
}
