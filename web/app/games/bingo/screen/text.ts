import { catalogue } from "../../../text/catalogue";
import en from "./en";

export const own = catalogue(en, { ja: () => import("./ja"), zh: () => import("./zh") });
