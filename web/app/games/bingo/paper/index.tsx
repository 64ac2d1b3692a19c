import type { BingoRoom } from "../state";

export default function PrintPage({ room }: { room: BingoRoom }) {
  return <h1>{room.code}</h1>;
}
