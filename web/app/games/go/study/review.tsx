import type { Room } from "../../../state/room";

type Props = { room: Room<"go">; onLeave(): void };

export default function Review(_: Props) {
  return null;
}
