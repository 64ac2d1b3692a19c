import { base } from "../../../browser/base-url";
import { Icon } from "../../../ui/icon";
import { t } from "../text";

export const recordAddress = (code: string): string => new URL(`r/${code}/game.sgf`, base).href;

export function DownloadButton({ code }: { code: string }) {
  return (
    <a class="button quiet square" href={recordAddress(code)} download title={t.download}>
      <Icon name="download" />
      <span class="visually-hidden">{t.download}</span>
    </a>
  );
}
