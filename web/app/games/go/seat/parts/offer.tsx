import { Button } from "../../../../ui/button";
import type { OpenKeyDialog, RoomProps } from "../holders";
import { recall, remember } from "../memory";
import { t } from "../text";
import { useFocusFallback } from "./focus";
import { useIsLongGame } from "./offer-time";

type Props = RoomProps & { wasLetIn: boolean; openKey: OpenKeyDialog };

export const answerOffer = (code: string) => remember(code, { isOfferAnswered: true });

function OfferCard({ room, wasLetIn, openKey }: Props) {
  const text = t.offer;
  useFocusFallback();
  const accept = () => {
    answerOffer(room.code);
    openKey();
  };
  return (
    <div class="panel go-prompt">
      <p class="hint">{wasLetIn ? text.newKey : text.why}</p>
      <div class="row fill">
        <Button size="small" onClick={() => answerOffer(room.code)}>
          {text.dismiss}
        </Button>
        <Button size="small" variant="primary" onClick={accept}>
          {text.accept}
        </Button>
      </div>
    </div>
  );
}

/**
 * Suggests saving the key, until that is answered. It is hidden while the game waits for this
 * player, unless they were let in: their old key would later count their own moves as a stranger's.
 */
export function Offer({ isAwaited, ...props }: Props & { isAwaited: boolean }) {
  const { room, wasLetIn } = props;
  const isLongGame = useIsLongGame(room);
  const isOpen = !recall(room.code).isOfferAnswered && !room.view.value.result;
  return isLongGame && isOpen && (wasLetIn || !isAwaited) ? <OfferCard {...props} /> : null;
}
