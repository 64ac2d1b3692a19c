import { catalogue } from "../../../../text/catalogue";
import en from "./en";

export const t = catalogue(en, { ja: () => import("./ja"), zh: () => import("./zh") });
