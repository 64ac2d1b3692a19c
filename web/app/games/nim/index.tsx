import type { Game } from "../game";
import { Page } from "./page";
import { apply } from "./position";
import { Setup } from "./setup";

export default { Setup, Page, apply } satisfies Game<"nim">;
