import { createContext } from "preact";
import { useContext } from "preact/hooks";

/** Gives the address of a picture by its id. */
export const PictureSource = createContext<(id: string) => string | undefined>(() => undefined);

/** A picture of picture bingo. Its caption always stands beside it. */
export function Photo({ id }: { id: string }) {
  return <img class="bingo-photo" src={useContext(PictureSource)(id)} alt="" draggable={false} />;
}
