import { muted, toggleMuted } from "../browser/sound";
import { t } from "../text";
import { chooseLanguage, type Language, language, languages } from "../text/catalogue";
import { IconButton } from "../ui/button";
import { Icon } from "../ui/icon";
import { toast } from "../ui/toast";
import { dark, toggleDark } from "./appearance";
import { Link } from "./router";

/** An invisible native `select` on top of an icon. */
function LanguageSwitch() {
  const choose = (menu: HTMLSelectElement) =>
    chooseLanguage(menu.value as Language).catch(() => {
      menu.value = language.value;
      toast(t.noLanguage, "error");
    });
  return (
    <div class="button quiet masthead-language">
      <Icon name="globe" />
      <span aria-hidden="true">{languages[language.value]}</span>
      <select
        aria-label={t.language}
        value={language.value}
        onChange={(event) => choose(event.currentTarget)}
      >
        {Object.entries(languages).map(([tag, name]) => (
          <option key={tag} value={tag} lang={tag}>
            {name}
          </option>
        ))}
      </select>
    </div>
  );
}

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
        <div class="masthead-tools">
          <LanguageSwitch />
          <IconButton
            icon={dark.value ? "moon" : "sun"}
            label={t.dark}
            aria-pressed={dark.value}
            onClick={toggleDark}
          />
          <IconButton
            icon={muted.value ? "muted" : "sound"}
            label={t.mute}
            aria-pressed={muted.value}
            onClick={toggleMuted}
          />
          <Link to="me" class="button quiet masthead-me">
            <Icon name="person" />
            <span>{t.me}</span>
          </Link>
        </div>
      </div>
    </header>
  );
}
