import type { Person } from "../../../protocol";
import { isolated } from "../../../text";
import { Button } from "../../../ui/button";
import { attempt } from "../../../ui/toast";
import { GiveName } from "../panels/chat";
import { nameOf } from "../text/result";
import { t } from "./text";
import type { SharedStudy } from "./tree/shared-study";

type Props = { study: SharedStudy };

const setLeader = ({ room }: SharedStudy, player: string, leading: boolean) =>
  attempt(room.act({ kind: "set_leader", player, leading }), t.errors);

function shownBy({ room, isPlayer }: SharedStudy): string | null {
  const view = room.view.value;
  if (!view.review) return null;
  const { leader, by } = view.review;
  const shower = leader ?? view.players[by];
  if (shower?.player === room.player.value) return t.shownByYou;
  const name = leader || (view.shared_screen && !isPlayer) ? shower?.name : null;
  return t.shownBy(name ? isolated(name) : nameOf(view, by));
}

/** Whose board this is, and the switch between following it and browsing alone. */
export function Following({ study, title }: Props & { title: string }) {
  const { review, shared_screen } = study.room.view.value;
  const presence = study.room.presence.value;
  const hasCompany =
    !shared_screen || (presence?.watchers ?? 0) > 0 || (presence?.here?.length ?? 0) > 1;
  const isAlone = study.isAlone.value;
  const isShared = review !== null && (hasCompany || isAlone);
  const toggle = () => {
    if (isAlone) study.rejoin();
    else study.isAlone.value = true;
  };
  return (
    <div class="review-following">
      <div>
        <h2>{title}</h2>
        {isShared && <p class="hint">{isAlone ? t.alone : shownBy(study)}</p>}
      </div>
      {isShared && (
        <Button size="small" variant={isAlone ? "primary" : "plain"} onClick={toggle}>
          {isAlone ? t.rejoin : t.browse}
        </Button>
      )}
    </div>
  );
}

function Requests({ study }: Props) {
  const { asking, leaders } = study.room.view.value.study;
  const row = ({ player, name }: Person, isLeader: boolean) => (
    <li key={player}>
      <span>{(isLeader ? t.lead.may : t.lead.asks)(isolated(name))}</span>
      <Button size="small" variant="quiet" onClick={() => setLeader(study, player, false)}>
        {isLeader ? t.lead.end : t.lead.decline}
      </Button>
      {!isLeader && (
        <Button size="small" variant="primary" onClick={() => setLeader(study, player, true)}>
          {t.lead.allow}
        </Button>
      )}
    </li>
  );
  return (
    <ul class="review-leaders">
      {asking.map((who) => row(who, false))}
      {leaders.map((who) => row(who, true))}
    </ul>
  );
}

/** For a player, the watchers who lead or ask to. For a watcher, the way to ask. */
export function Leaders({ study }: Props) {
  const { room, canLead, isPlayer } = study;
  const me = room.player.value ?? "";
  if (isPlayer) return <Requests study={study} />;
  const ask = () => attempt(room.act({ kind: "ask_to_lead" }));
  const isAsking = room.view.value.study.asking.some(({ player }) => player === me);
  if (canLead || isAsking) {
    return (
      <ul class="review-leaders" aria-live="polite">
        <li>
          <span>{canLead ? t.lead.youMay : t.lead.waiting}</span>
          <Button size="small" variant="quiet" onClick={() => setLeader(study, me, false)}>
            {canLead ? t.lead.stop : t.lead.withdraw}
          </Button>
        </li>
      </ul>
    );
  }
  if (room.you.value.name === null) {
    return (
      <GiveName room={room} purpose="lead" label={t.lead.ask} why={t.lead.why} onNamed={ask} />
    );
  }
  return (
    <Button size="small" onClick={ask}>
      {t.lead.ask}
    </Button>
  );
}
