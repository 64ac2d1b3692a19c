import { useEffect, useState } from "preact/hooks";
import type { Color, Outcome } from "../../../protocol";
import { Link } from "../../../shell/router";
import { Button } from "../../../ui/button";
import { Choice } from "../../../ui/field";
import { Icon } from "../../../ui/icon";
import { attempt } from "../../../ui/toast";
import type { GoController } from "../controller";
import { MAX_ENGINE_SIZE, useEngines } from "../engines";
import { recordAddress } from "../panels/download";
import { needsConsent } from "../rules/computer";
import { winnerOf } from "../rules/outcome";
import { other } from "../rules/points";
import { t } from "../text";
import { nameOf, resultInWords } from "../text/result";
import { Breakdown } from "./breakdown";
import { ActionButton, Card, type Props } from "./card";
import { creatorColor, hasChoiceOfColors, rematch } from "./rematch";

function noteOf({ view, ownColor }: GoController, result: Outcome): string | false {
  const text = t.result;
  const winner = winnerOf(result);
  if (!winner) return result === "Void" && text.voidWhy;
  if (result.endsWith("+T")) {
    return other(winner) === ownColor ? text.youRanOut : text.ranOut(nameOf(view, other(winner)));
  }
  if (view.shared_screen) return false;
  return winner === ownColor ? text.youWon : text.won(nameOf(view, winner));
}

function useCreatorColor(code: string | undefined): Color | null {
  const [known, setKnown] = useState<{ code: string; color: Color | null } | null>(null);
  useEffect(() => {
    if (code) void creatorColor(code).then((color) => setKnown({ code, color }));
  }, [code]);
  return known && known.code === code ? known.color : null;
}

/** Offers the next game, or answers the offer. */
function Offer({ controller, color }: Props & { color: Color }) {
  const { view, room } = controller;
  const [busy, setBusy] = useState(false);
  const text = t.rematch;
  const offer = view.rematch;
  const theirs = offer && offer.by !== color && !view.shared_screen;
  const choice = hasChoiceOfColors(view);
  const [wanted, setWanted] = useState(choice ? color : other(color));
  const maker = useCreatorColor(choice ? offer?.room : undefined);
  const next = choice && offer ? maker && (theirs ? other(maker) : maker) : wanted;
  const press = async () => {
    setBusy(true);
    await attempt(rematch(room, color, next ?? wanted), t.errors);
    setBusy(false);
  };
  return (
    <div class="go-rematch">
      {choice && !offer && (
        <Choice
          label={text.colors}
          value={wanted}
          onChange={setWanted}
          options={[
            { value: color, label: text.keep },
            { value: other(color), label: text.swap },
          ]}
        />
      )}
      <Button variant="brass" icon="again" busy={busy} onClick={press}>
        {theirs ? text.accept : offer ? text.go : text.offer}
      </Button>
      {!view.shared_screen && (
        <p class="hint">
          {theirs && <strong>{text.offered(nameOf(view, offer.by))} </strong>}
          {next && text.youPlay(next, view.handicap > 1)}
        </p>
      )}
      {offer && needsConsent(view) && (
        <ActionButton
          controller={controller}
          action={{ kind: "cancel_rematch" }}
          variant="quiet"
          size="small"
          disabled={busy}
        >
          {theirs ? text.decline : text.withdraw}
        </ActionButton>
      )}
    </div>
  );
}

export function Rematch({ controller, color }: Props & { color: Color }) {
  const offer = controller.view.rematch;
  if (!offer?.accepted) return <Offer controller={controller} color={color} />;
  return (
    <Link to={`r/${offer.room}`} class="button brass">
      {t.rematch.go}
    </Link>
  );
}

function KeptUntil({ controller: { room } }: Props) {
  const [until, setUntil] = useState<number | null>(null);
  useEffect(() => {
    void room.ask({ kind: "expiry" }).then(({ answer }) => {
      if (answer?.kind === "expiry") setUntil(answer.at);
    });
  }, [room]);
  return until === null ? null : <p class="hint">{t.result.keptUntil(new Date(until))}</p>;
}

export function Finished({ controller, result }: Props & { result: Outcome }) {
  const { view, color } = controller;
  return (
    <Card
      eyebrow={t.result.over}
      tone="result"
      title={resultInWords(result)}
      note={noteOf(controller, result)}
    >
      {color && !view.group && <Rematch controller={controller} color={color} />}
      {!color && view.rematch && (
        <Link to={`r/${view.rematch.room}/watch`} class="button brass">
          {t.rematch.watch}
        </Link>
      )}
      {view.score && <Breakdown score={view.score} controller={controller} />}
    </Card>
  );
}

/** Opens the review, and has KataGo start on the game. */
function Evaluate({ controller }: Props) {
  const mayAsk = !!controller.color && controller.view.size <= MAX_ENGINE_SIZE;
  if (!useEngines(mayAsk)?.katago || !mayAsk) return null;
  const press = () => {
    controller.joinReview();
    return controller.act({ kind: "evaluate" });
  };
  return <Button onClick={press}>{t.result.evaluate}</Button>;
}

/** What can be done with a finished game. */
export function Afterwards({ controller }: Props) {
  const { view, color } = controller;
  const text = t.result;
  return (
    <div class="panel go-prompt">
      <Button
        icon="people"
        busy={controller.isSending("show_node")}
        onClick={() => controller.joinReview()}
      >
        {view.review
          ? text.joinReview
          : !needsConsent(view) || !color
            ? text.reviewHere
            : text.review}
      </Button>
      <Evaluate controller={controller} />
      {color && view.review && (
        <ActionButton
          controller={controller}
          action={{ kind: "end_review" }}
          variant="quiet"
          size="small"
        >
          {text.endReview}
        </ActionButton>
      )}
      <div class="row fill">
        <a class="button" href={recordAddress(controller.room.code)} download>
          <Icon name="download" /> {t.download}
        </a>
        {!view.group && (
          <Link to="new/go" class="button">
            {text.again}
          </Link>
        )}
      </div>
      <KeptUntil controller={controller} />
    </div>
  );
}
