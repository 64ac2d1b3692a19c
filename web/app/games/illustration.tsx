import type { Kind } from "../state/room";

export function Illustration({ kind }: { kind: Kind }) {
  return <div class={`illustration illustration-${kind}`} />;
}
