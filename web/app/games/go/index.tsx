import type { Game } from "../game";
import { lazy } from "./lazy";
import { Page } from "./page";
import { apply } from "./state";

// An invited guest never sees the form.
const Setup = lazy(() => import("./setup"));

const game: Game<"go"> = { Setup, Page, apply };

export default game;
