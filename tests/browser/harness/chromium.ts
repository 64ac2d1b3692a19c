import { findProgram } from "./program";

/** How to launch it. `hosts` is a rule for names, as in "a.test 127.0.0.1:8000". */
export const chromiumOptions = (hosts: string) => ({
  executablePath: findProgram("PARLOR_CHROMIUM", ["chromium", "chromium-browser", "google-chrome"]),
  args: [
    "--disable-gpu",
    "--disable-quic",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--no-proxy-server",
    `--host-resolver-rules=MAP ${hosts}`,
  ],
});
