import type { Color, GoView } from "../../../protocol";

export const isComputer = ({ computer, players, creator }: GoView, color: Color): boolean =>
  !!computer && players[color]?.player !== creator.player;

/** Whether the game has two people at two screens, who must agree on things. */
export const needsConsent = (view: GoView): boolean => !view.shared_screen && !view.computer;
