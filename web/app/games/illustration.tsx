import type { Kind } from "../state/room";
import { games } from "./index";

export function Illustration({ kind }: { kind: Kind }) {
  return <div class="illustration" style={{ backgroundImage: `url("${games[kind].art}")` }} />;
}
