import { Caller } from "../caller";
import type { BingoRoom } from "../state";

export default function HostPage({ room }: { room: BingoRoom }) {
  return <Caller room={room} size="stage" />;
}
