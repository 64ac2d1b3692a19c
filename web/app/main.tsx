import { render } from "preact";
import { App } from "./app";
import { translated } from "./text/catalogue";

if (!document.getElementById("too-old")) {
  void translated().then(() => render(<App />, document.body));
}
