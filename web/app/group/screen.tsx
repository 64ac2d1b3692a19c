import { useWakeLock } from "../browser/wake-lock";
import { useInvitation } from "../room/invitation";
import { QrCode } from "../room/qr-code";
import { t as shell } from "../text";
import { Button } from "../ui/button";
import { useDraft } from "../ui/draft";
import { Standings, useStandings } from "./standings";
import { type GroupRoom, titleOf } from "./state";
import { t } from "./text";

/** As many as can be read from the back of a room. */
const MAX_ON_SCREEN = 36;

function Invitation({ code, count }: { code: string; count: number | undefined }) {
  const invite = useInvitation(code);
  if (!invite) return null;
  return (
    <div class="group-screen-invitation">
      <QrCode text={invite.url} label={shell.invitation.qr} />
      <div>
        <p>{t.screen.scan}</p>
        <p class="group-screen-address">{invite.root.replace(/^http:\/\//, "")}</p>
        <p>{shell.invitation.code}</p>
        <strong class="room-code" translate={false}>
          {code}
        </strong>
        {count !== undefined && <p role="status">{t.screen.joined(count)}</p>}
      </div>
    </div>
  );
}

/** For the projector: how to join, or the standings. */
export default function Screen({ room }: { room: GroupRoom }) {
  const view = room.view.value;
  const people = useStandings(room);
  const [showsStandings, setShowsStandings] = useDraft(`group.screen.${room.code}`, false);
  useWakeLock();
  return (
    <div class="felt group-screen">
      <div class="row spread">
        <h1 dir="auto">{titleOf(view)}</h1>
        {showsStandings && <strong class="room-code">{room.code}</strong>}
        <Button size="small" onClick={() => setShowsStandings(!showsStandings)}>
          {showsStandings ? t.screen.showCode : t.screen.showStandings}
        </Button>
      </div>
      {showsStandings ? (
        people && <Standings people={people} most={MAX_ON_SCREEN} />
      ) : (
        <Invitation code={room.code} count={people?.length} />
      )}
      {view.locked && !showsStandings && <p role="status">{t.screen.locked}</p>}
    </div>
  );
}
