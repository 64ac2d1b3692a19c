import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { Key, WebDriver } from "selenium-webdriver";
import { Executor, HttpClient } from "selenium-webdriver/http/index.js";
import { findFreePort } from "selenium-webdriver/net/portprober.js";
import { DriverService } from "selenium-webdriver/remote/index.js";
import { findProgram } from "../harness/program";
import type { Engine, LaunchOptions, Size, Tab } from "./engine";

/** WebKitGTK has no headless mode, so it gets an X server of its own. */
async function startDisplay() {
  // Without -noreset it restarts when its last browser quits, and may refuse the next one.
  const flags = ["-displayfd", "1", "-noreset", "-nolisten", "tcp", "-screen", "0", "1400x1000x24"];
  const xvfb = spawn(findProgram("PARLOR_XVFB", ["Xvfb"]), flags, {
    stdio: ["ignore", "pipe", "ignore"],
  });
  const number = await new Promise<string>((resolve, reject) => {
    createInterface(xvfb.stdout).once("line", resolve);
    xvfb.once("error", reject);
    xvfb.once("close", () => reject(new Error("Xvfb stopped.")));
  });
  const stop = async () => void (xvfb.kill() && (await once(xvfb, "exit")));
  return { name: `:${number}`, stop };
}

/** A driver serves one session, so each tab is a browser of its own. */
async function openTab(env: LaunchOptions["env"], size: Size): Promise<Tab> {
  const port = await findFreePort("127.0.0.1");
  const service = new DriverService(findProgram("PARLOR_WEBKIT_DRIVER", ["WebKitWebDriver"]), {
    hostname: "127.0.0.1",
    port,
    args: ["--host=127.0.0.1", `--port=${port}`],
    env,
  });
  const driver = WebDriver.createSession(
    new Executor(new HttpClient(await service.start())),
    {},
    () => service.kill(),
  );
  // The size includes a toolbar, which also keeps the window about 450 px wide or more.
  await driver.manage().window().setRect(size);
  return {
    goto: (url) => driver.get(url),
    evaluate: (expression) => driver.executeScript(`return ${expression}`),
    click: (x, y) => driver.actions().move({ x, y, duration: 0 }).click().perform(),
    type: (text) => driver.actions().sendKeys(text.replaceAll("\n", Key.RETURN)).perform(),
    screenshot: async () => Buffer.from(await driver.takeScreenshot(), "base64"),
    close: () => driver.quit(),
  };
}

/** WebKitGTK, which shares Safari's layout and JavaScript engines, driven by Selenium. */
export async function launchWebKit({ proxyPort, env }: LaunchOptions): Promise<Engine> {
  const display = await startDisplay();
  const proxy = `http://127.0.0.1:${proxyPort}`;
  const settings = {
    DISPLAY: display.name,
    GDK_BACKEND: "x11",
    // Not WebDriver's `proxy` capability: with `noProxy`, WebKitGTK 2.50 crashes now and then.
    GIO_USE_PROXY_RESOLVER: "libproxy",
    http_proxy: proxy,
    https_proxy: proxy,
    no_proxy: "127.0.0.1",
    NO_AT_BRIDGE: "1",
    // With no graphics card, drawing without OpenGL is faster.
    WEBKIT_DISABLE_COMPOSITING_MODE: "1",
  };
  return {
    open: (size) => openTab({ ...env, ...settings }, size),
    close: display.stop,
  };
}
