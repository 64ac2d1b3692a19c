import type { Kind } from "../state/room";
import { manifests } from "./index";

export function Illustration({ kind }: { kind: Kind }) {
  return <div class="illustration" style={{ backgroundImage: `url("${manifests[kind].art}")` }} />;
}
