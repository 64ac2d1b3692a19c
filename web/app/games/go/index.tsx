import type { Game } from "../game";
import { Page } from "./page";
import { applyEvent } from "./position";
import { Setup } from "./setup/setup";

const game: Game<"go"> = { Setup, Page, apply: applyEvent };

export default game;
