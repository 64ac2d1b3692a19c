import { catalogue } from "../../text/catalogue";
import en from "./en";

export const words = catalogue(en, { ja: () => import("./ja"), zh: () => import("./zh") });
