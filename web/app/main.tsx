import { effect } from "@preact/signals";
import { render } from "preact";
import { App } from "./app";
import { earlierIdentity, startIdentityCookie } from "./shell/identity-cookie";
import { route } from "./shell/router";
import { connectToWorker } from "./shell/service-worker";
import { translated } from "./text/catalogue";

if (!document.getElementById("too-old")) {
  void Promise.all([translated(), startIdentityCookie()]).then(() =>
    render(<App />, document.body),
  );
  connectToWorker();
  effect(() => {
    const earlier = earlierIdentity.value;
    // "My page" asks the user which identity to keep, so it is not resolved here.
    if (!earlier || route.value.page === "me") return;
    import("./player/earlier-identity").then(
      (file) => file.resolveEarlierIdentity(earlier),
      () => {},
    );
  });
}
