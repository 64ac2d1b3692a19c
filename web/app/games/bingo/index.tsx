import type { Game } from "../game";
import { Page } from "./page";
import { Setup } from "./setup/lazy";
import { apply } from "./state";

const game: Game<"bingo"> = { Setup, Page, apply };

export default game;
