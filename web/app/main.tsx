import { render } from "preact";
import { App } from "./app";
import { translated } from "./text/catalogue";

void translated().then(() => render(<App />, document.body));
