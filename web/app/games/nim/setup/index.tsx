import { NameForm } from "../../../room/name-form";
import { Link, navigate, route } from "../../../shell/router";
import { Button } from "../../../ui/button";
import { useDraft } from "../../../ui/draft";
import { Choice, ErrorMessage, Switch } from "../../../ui/field";
import { Icon } from "../../../ui/icon";
import type { SetupProps } from "../../game";
import { type Part, type Terms, termsIn } from "../rules/terms";
import { t } from "../text";
import { withKeptHeaps, withNewHeaps } from "./class-heaps";
import { ClassLink } from "./class-link";
import { GameFields } from "./fields";
import { settingsOf, useForm } from "./form";
import { Ladder } from "./ladder";
import { StartFromLink } from "./start-from-link";

const OPPONENTS = ["computer", "friend", "shared"] as const;

function NewGame({ create }: SetupProps) {
  const { form, setForm, validate } = useForm();
  const [opponent, setOpponent] = useDraft<(typeof OPPONENTS)[number]>("nim.opponent", "computer");
  const [hintsForTwo, setHintsForTwo] = useDraft("nim.hints-for-two", false);
  const [shared, share] = useDraft<Terms | null>("nim.shared", null);
  const { game, terms } = form;
  const hasComputer = opponent === "computer";
  const preset = game === "three_heaps" || game === "one_heap" ? game : null;

  const start = async (name: string) => {
    const chosen = validate();
    if (!chosen) return null;
    const settings = settingsOf(chosen, terms);
    if (hasComputer) return create(name, settings);
    const shared_screen = opponent === "shared";
    const first = shared_screen ? "player" : terms.first;
    return create(name, { ...settings, players: 2, shared_screen, first, hints: hintsForTwo });
  };
  const showLink = () => {
    const chosen = validate();
    if (typeof chosen === "string") share(withKeptHeaps(terms, chosen));
    else if (chosen) share({ ...terms, ...chosen });
  };
  const setHints = (hints: boolean) => setForm({ ...form, terms: { ...terms, hints } });
  // The link's switch is the form's too, so that it stays as it was left.
  const changeLink = (next: Terms | null) => {
    if (next) setHints(next.hints);
    else validate();
    share(next);
  };

  return (
    <div class="stack">
      <NameForm
        submit={t.start}
        fallback={opponent === "friend" ? undefined : t.anonymous}
        errors={t.errors}
        onSubmit={start}
      >
        <Choice
          label={t.two.against}
          value={opponent}
          onChange={setOpponent}
          options={OPPONENTS.map((value) => ({ value, label: t.two.opponents[value] }))}
        />
        <GameFields
          form={form}
          onChange={setForm}
          hasComputer={hasComputer}
          starters={opponent === "shared" ? null : [t.you, hasComputer ? t.computer : t.two.friend]}
        />
        <Switch
          label={t.allowHints}
          value={hasComputer ? terms.hints : hintsForTwo}
          onChange={hasComputer ? setHints : setHintsForTwo}
        />
      </NameForm>
      {hasComputer && (
        <div class="row fill">
          <Link to="new/nim?ladder" class="button">
            <Icon name="trophy" /> {t.ladder.title}
          </Link>
          <Button icon="people" onClick={showLink}>
            {t.classLink.title}
          </Button>
        </div>
      )}
      {shared && (
        <ClassLink
          terms={shared}
          onChange={changeLink}
          onRedraw={preset ? () => share(withNewHeaps(shared, preset)) : undefined}
        />
      )}
    </div>
  );
}

function BrokenLink({ part }: { part: Part }) {
  return (
    <div class="stack">
      <h2>{t.classLink.broken}</h2>
      <ErrorMessage>{t.classLink.faults[part]}</ErrorMessage>
      <p class="muted">{t.classLink.askAgain}</p>
      <Button variant="primary" onClick={() => navigate("new/nim", { replace: true })}>
        {t.playYourself}
      </Button>
    </div>
  );
}

export function Setup({ create }: SetupProps) {
  // Reading the route draws this again when only the query changes.
  const query = route.value && location.search;
  if (new URLSearchParams(query).has("ladder")) return <Ladder create={create} />;
  const linked = termsIn(query);
  if (!linked) return <NewGame create={create} />;
  if (typeof linked === "string") return <BrokenLink part={linked} />;
  return <StartFromLink terms={linked} create={create} />;
}
