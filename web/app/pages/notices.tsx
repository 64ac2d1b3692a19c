import type { Refused } from "../net/connection";
import { Link } from "../shell/router";
import { errorText, t } from "../text";
import { Button } from "../ui/button";
import { Notice } from "../ui/notice";
import { CodeForm } from "./code-form";

function Reload({ label }: { label: string }) {
  return (
    <Button variant="primary" icon="again" onClick={() => location.reload()}>
      {label}
    </Button>
  );
}

function HomeLink() {
  return <Link to="">{t.toHome}</Link>;
}

export function NoSuchPage() {
  return (
    <Notice icon="search" title={t.notices.noPage} why={t.notices.noPageWhy}>
      <HomeLink />
    </Notice>
  );
}

export function Outdated() {
  return (
    <Notice icon="again" title={t.notices.outdated} why={t.notices.outdatedWhy}>
      <Reload label={t.reload} />
    </Notice>
  );
}

export function Unloadable() {
  return (
    <Notice icon="info" title={t.notices.unloadable} why={t.notices.unloadableWhy}>
      <Reload label={t.reload} />
    </Notice>
  );
}

export function NotLetIn({ code, refused }: { code: string; refused: Refused }) {
  // The code is the only part of a resume that can be malformed.
  if (refused.code === "no_such_room" || refused.code === "bad_request") {
    return (
      <Notice icon="search" title={t.notices.noRoom} why={t.notices.noRoomWhy(code)}>
        <CodeForm />
        <HomeLink />
      </Notice>
    );
  }
  const full = refused.code === "room_full";
  return (
    <Notice
      icon={full ? "people" : "info"}
      title={full ? t.notices.full : t.notices.shut}
      why={full ? t.notices.fullWhy : errorText(refused)}
    >
      <Reload label={t.notices.tryAgain} />
      <HomeLink />
    </Notice>
  );
}
