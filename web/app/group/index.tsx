import { useLayoutEffect } from "preact/hooks";
import type { Game, PageProps, SetupProps } from "../games/game";
import { NameForm } from "../room/name-form";
import { useDraft } from "../ui/draft";
import { Field } from "../ui/field";
import { lazyComponent } from "../ui/lazy";
import { Loading } from "../ui/notice";
import { Unloadable } from "../ui/reload";
import { useTitle } from "../ui/title";
import { JoinPage, MemberPage } from "./member-page";
import { apply, titleOf, type Visit, visitKey } from "./state";
import { t } from "./text";

const MAX_TITLE = 80;

async function loadOrganiser() {
  const file = await import("./organiser");
  await file.ready;
  return file;
}

const Organiser = lazyComponent(loadOrganiser, Loading, Unloadable);
const Screen = lazyComponent(() => import("./screen"), Loading, Unloadable);

function Setup({ create }: SetupProps) {
  const [title, setTitle, forget] = useDraft("group.title", "");
  const open = async (name: string) => {
    const refused = await create(name, { kind: "group", title });
    if (!refused) forget();
    return refused;
  };
  return (
    <NameForm submit={t.setup.open} onSubmit={open}>
      <Field
        label={t.setup.title}
        hint={t.setup.titleHint}
        value={title}
        onChange={setTitle}
        maxLength={MAX_TITLE}
      />
    </NameForm>
  );
}

function Page({ room, subPage }: PageProps<"group">) {
  useTitle(titleOf(room.view.value));
  // A player who has returned to the group is no longer redirected from their game's page.
  const [, setVisit] = useDraft<Visit>(visitKey(room.code), null);
  useLayoutEffect(() => setVisit((visit) => visit && { ...visit, leaves: "never" }), []);
  if (subPage === "screen" || subPage === "watch") return <Screen room={room} />;
  const { role } = room.you.value;
  if (role === "host") return <Organiser room={room} />;
  return role === "player" ? <MemberPage room={room} /> : <JoinPage room={room} />;
}

export default { Setup, Page, apply } satisfies Game<"group">;
