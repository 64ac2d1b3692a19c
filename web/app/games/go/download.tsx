import { base } from "../../browser/base-url";
import { Icon } from "../../ui/icon";
import { words } from "./text";

export const recordAddress = (code: string): string => new URL(`r/${code}/game.sgf`, base).href;

export function DownloadButton({ code }: { code: string }) {
  return (
    <a class="button quiet square" href={recordAddress(code)} download title={words.download}>
      <Icon name="download" />
      <span class="visually-hidden">{words.download}</span>
    </a>
  );
}
