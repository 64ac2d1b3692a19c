import { t } from "../text";
import { IconButton } from "../ui/button";
import { Link } from "./router";
import { muted, toggleMuted } from "./sound";

export function Header() {
  return (
    <header class="masthead">
      <div class="masthead-inner">
        <Link to="" class="wordmark">
          <svg viewBox="3 4 26 24" aria-hidden="true">
            <circle cx="16" cy="10.5" r="5.5" fill="#e2b95f" />
            <circle cx="9.7" cy="21" r="5.5" fill="#fffaf0" />
            <circle cx="22.3" cy="21" r="5.5" fill="#c8503c" />
          </svg>
          {t.parlor}
        </Link>
        <IconButton
          icon={muted.value ? "muted" : "sound"}
          label={t.mute}
          aria-pressed={muted.value}
          onClick={toggleMuted}
        />
      </div>
    </header>
  );
}
