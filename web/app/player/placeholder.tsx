import { t } from "../text";
import { Spinner } from "../ui/notice";
import { words } from "./text";

/** Shown until the server has answered. */
export function Placeholder({ unreachable }: { unreachable: boolean }) {
  return (
    <p class="empty" role="status">
      <Spinner /> {unreachable ? words.unreachable : t.loading}
    </p>
  );
}
