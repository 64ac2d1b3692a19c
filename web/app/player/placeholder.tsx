import { t } from "../text";
import { Spinner } from "../ui/notice";
import { words } from "./text";

/** Stands in for an answer that has not come. */
export function Placeholder({ unreachable }: { unreachable: boolean }) {
  return (
    <p class="empty" role="status">
      <Spinner /> {unreachable ? words.unreachable : t.loading}
    </p>
  );
}
