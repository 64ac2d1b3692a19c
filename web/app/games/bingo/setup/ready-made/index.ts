import { catalogue } from "../../../../text/catalogue";
import en from "./en";

const inLanguage = (sets: typeof en) => ({ default: { sets } });

/** The ready-made lists, in the page's language. */
export const readyMade = catalogue(
  { sets: en },
  {
    ja: () => import("./ja").then((file) => inLanguage(file.default)),
    zh: () => import("./zh").then((file) => inLanguage(file.default)),
  },
);
