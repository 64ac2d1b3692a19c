import type { Game } from "../game";
import { Page } from "./page";
import { Setup } from "./setup";
import { apply } from "./state";

export default { Setup, Page, apply } satisfies Game<"nim">;
