import type { Refused } from "../net/connection";
import { HostKey } from "../room/host-key";
import { SecretForm } from "../room/secret-form";
import { Link } from "../shell/router";
import { errorText, t } from "../text";
import { Notice } from "../ui/notice";
import { Reload } from "../ui/reload";
import { CodeForm } from "./code-form";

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

type SubmitSecret = (secret: string) => Promise<Refused | null>;

export function Passcode({
  onSubmit,
  takeOver,
}: {
  onSubmit: SubmitSecret;
  takeOver?: SubmitSecret;
}) {
  return (
    <Notice icon="lock" title={t.passcode.title} why={t.passcode.why}>
      <SecretForm label={t.passcode.label} submit={t.passcode.submit} onSubmit={onSubmit} />
      {takeOver && <HostKey takeOver={takeOver} />}
    </Notice>
  );
}

export function JoinRefused({ code, refused }: { code: string; refused: Refused }) {
  // The code is the only part of a resume that can be malformed.
  if (refused.code === "no_such_room" || refused.code === "bad_request") {
    return (
      <Notice icon="search" title={t.notices.noRoom} why={t.notices.noRoomWhy(code)}>
        <CodeForm wrong={code} />
        <HomeLink />
      </Notice>
    );
  }
  if (refused.code === "removed") {
    return (
      <Notice icon="leave" title={t.notices.removed} why={t.notices.removedWhy}>
        <HomeLink />
      </Notice>
    );
  }
  if (refused.code === "locked") {
    return (
      <Notice icon="lock" title={t.notices.locked} why={t.notices.lockedWhy}>
        <Reload label={t.notices.tryAgain} />
        <HomeLink />
      </Notice>
    );
  }
  const full = refused.code === "room_full";
  return (
    <Notice
      icon={full ? "people" : "info"}
      title={full ? t.notices.full : t.notices.refused}
      why={full ? t.notices.fullWhy : errorText(refused)}
    >
      <Reload label={t.notices.tryAgain} />
      <HomeLink />
    </Notice>
  );
}
