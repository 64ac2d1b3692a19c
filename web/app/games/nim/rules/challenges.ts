import type { NimView } from "../../../protocol";
import { t } from "../text";

/** The steps of the ladder, as the server numbers them. */
export const STEPS = Array.from({ length: 12 }, (_, index) => index + 1);

export const stepTitle = (step: number): string => t.ladder.steps[step - 1] ?? "";

export const hasPassed = ({ challenge, winner, hinted }: NimView): boolean =>
  challenge !== null && winner === "player" && !hinted;
