import { loadStyles } from "../browser/styles";
import { lazyComponent } from "../ui/lazy";
import { group } from "./manifest";

const Empty = () => <div class="group-bar" />;

async function load() {
  const [file] = await Promise.all([import("./bar"), loadStyles(group.styles)]);
  return file;
}

/** The strip above a game that is played in a group. */
export const GroupBar = lazyComponent(load, Empty, Empty);
