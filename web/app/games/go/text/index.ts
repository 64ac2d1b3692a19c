import { catalogue } from "../../../text/catalogue";
import en from "./en";

export const words = catalogue(en);
