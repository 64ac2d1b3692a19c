import { t as shell } from "../text";
import { Spinner } from "../ui/notice";
import { t } from "./text";

/** Shown until the server has answered. */
export function Placeholder({ unreachable }: { unreachable: boolean }) {
  return (
    <p class="empty" role="status">
      <Spinner /> {unreachable ? t.unreachable : shell.loading}
    </p>
  );
}
