// Web Push from the real server to the real service worker. Headless Chromium reaches no push
// service, so its subscriptions are the stand-in's, and the test carries each notice the last step.

import { randomUUID } from "node:crypto";
import type { BrowserContext, Worker } from "@playwright/test";
import type { PushNotice } from "../../../web/app/protocol";
import { test as base, expect, type Page } from ".";
import { type PushService, startPushService } from "./push-service";

/** Like the usual `test`, with a server that posts to the stand-in. */
export const test = base.extend<{ pushService: PushService }>({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads the fixtures from the pattern
  pushService: async ({}, use) => {
    const service = await startPushService();
    await use(service);
    await service.stop();
  },
  serverExtras: async ({ pushService: { host, certificate } }, use) => {
    await use({ flags: ["--push-service", host], env: { SSL_CERT_FILE: certificate } });
  },
});

export const noticeSwitch = (page: Page) => page.locator(".notice-switch").getByRole("switch");

interface Subscription {
  endpoint: string;
  /** The server's key that it was made for. */
  key: number[];
}

export interface Shown {
  title: string;
  body: string;
  tag: string;
  renotify: boolean;
}

function replacePushManager(keys: PushService["keys"]): void {
  if (!("PushManager" in window)) return;
  const wrap = (found: Subscription | null) =>
    found && {
      endpoint: found.endpoint,
      options: { applicationServerKey: Uint8Array.from(found.key).buffer },
      toJSON: () => ({ endpoint: found.endpoint, keys }),
      unsubscribe: () => window.standInPush("unsubscribe"),
    };
  PushManager.prototype.getSubscription = async () => wrap(await window.standInPush("get"));
  PushManager.prototype.subscribe = async ({ applicationServerKey }) =>
    wrap(await window.standInPush("subscribe", [...new Uint8Array(applicationServerKey)]));
}

/** One browser's side of push: its subscriptions, its service workers and their notifications. */
export class PushBrowser {
  /** By origin. Delete one to have the browser drop it. */
  readonly subscriptions = new Map<string, Subscription>();
  /** How the next calls of `subscribe` go. With "unlisted", the server does not know the service. */
  subscribing: "works" | "fails" | "hangs" | "unlisted" = "works";
  /** The origin of each endpoint's path that this browser has had. */
  private readonly origins = new Map<string, string>();
  private delivered = 0;
  private latest = { origin: "", tag: "" };

  private constructor(
    private readonly context: BrowserContext,
    private readonly service: PushService,
  ) {}

  /** Call it before the page's first `goto`. It grants the permission, at every address. */
  static async of(page: Page, service: PushService): Promise<PushBrowser> {
    const context = page.context();
    const browser = new PushBrowser(context, service);
    await context.grantPermissions(["notifications"]);
    await context.exposeBinding("standInPush", ({ frame }, call, key) =>
      browser.answer(new URL(frame.url()).origin, call, key),
    );
    await context.addInitScript(replacePushManager, service.keys);
    return browser;
  }

  /** The requests that the server has made for this browser, delivered or not. */
  get posts() {
    return this.service.posts.filter(({ path }) => this.origins.has(path));
  }

  /** Waits for the server's next notice to this browser, and gives it to the service worker. */
  async deliverNext(): Promise<Shown & { notice: PushNotice | null }> {
    await expect.poll(() => this.posts.length, "notices posted").toBeGreaterThan(this.delivered);
    const { path, notice } = this.posts[this.delivered++];
    const content = notice ? JSON.stringify(notice) : "";
    return { ...(await this.deliver(this.origins.get(path) ?? "", content)), notice };
  }

  /** Gives any content to the worker of an origin, and waits for its notification. */
  async deliver(origin: string, data: string): Promise<Shown> {
    const page = await this.context.newPage();
    const session = await this.context.newCDPSession(page);
    const found = new Promise<{ registrationId: string; scopeURL: string }>((resolve) =>
      session.on("ServiceWorker.workerRegistrationUpdated", ({ registrations }) => {
        const own = registrations.find(
          (it) => !it.isDeleted && it.scopeURL.startsWith(`${origin}/`),
        );
        if (own) resolve(own);
      }),
    );
    await session.send("ServiceWorker.enable");
    const { registrationId, scopeURL } = await found;
    await session.send("ServiceWorker.startWorker", { scopeURL });
    const worker = await this.worker(origin);
    // Chromium forgets a notification that is listed while it is being shown, so wait for the call.
    await worker.evaluate(() => {
      const { registration } = self;
      self.shown = new Promise((resolve) => {
        registration.showNotification = (title, options) => {
          delete registration.showNotification;
          const showing = registration.showNotification(title, options);
          resolve(showing.then(() => options.tag));
          return showing;
        };
      });
    });
    await session.send("ServiceWorker.deliverPushMessage", { origin, registrationId, data });
    const tag = await worker.evaluate(() => self.shown);
    await page.close();
    const shown = (await this.notifications(origin)).find((it) => it.tag === tag);
    if (!shown) throw new Error("The notification is not shown.");
    this.latest = { origin, tag };
    return shown;
  }

  /** Those on show, without the marks that isolate names. */
  async notifications(origin: string): Promise<Shown[]> {
    return (await this.worker(origin)).evaluate(async () => {
      const plain = (text: string) => text.replace(/[\u2068\u2069]/g, "");
      return (await self.registration.getNotifications()).map(({ title, body, tag, renotify }) => ({
        title: plain(title),
        body: plain(body),
        tag,
        renotify,
      }));
    });
  }

  /**
   * Clicks the notification last delivered, and says what the worker did. Only a real click may open
   * or focus a window, so those two calls are recorded: follow `opened` with `page.goto`.
   */
  async click(): Promise<{ opened?: string; focused?: true }> {
    return (await this.worker(this.latest.origin)).evaluate(async (tag) => {
      const done: { opened?: string; focused?: true } = {};
      self.clients.openWindow = async (url: string) => void Object.assign(done, { opened: url });
      WindowClient.prototype.focus = async () => void Object.assign(done, { focused: true });
      const [notification] = await self.registration.getNotifications({ tag });
      const event = new NotificationEvent("notificationclick", { notification });
      await new Promise((waitUntil) => self.dispatchEvent(Object.assign(event, { waitUntil })));
      return done;
    }, this.latest.tag);
  }

  private async worker(origin: string): Promise<Worker> {
    const latest = () =>
      this.context.serviceWorkers().findLast((worker) => worker.url().startsWith(`${origin}/`));
    await expect.poll(latest, `a service worker at ${origin}`).toBeDefined();
    return latest() as Worker;
  }

  private answer(origin: string, call: "get" | "subscribe" | "unsubscribe", key: number[]) {
    if (call === "unsubscribe") return this.subscriptions.delete(origin);
    const existing = this.subscriptions.get(origin) ?? null;
    if (call === "get") return existing;
    if (this.subscribing === "hangs") return new Promise(() => {});
    if (this.subscribing === "fails") throw new Error("Registration failed - push service error");
    if (existing && existing.key.join() !== key.join()) throw new Error("Made for another key");
    if (existing) return existing;
    const path = `/201/${randomUUID()}`;
    // The same stand-in by another name, which the server has not been given.
    const { host } = this.service;
    const name = this.subscribing === "unlisted" ? host.replace("127.0.0.1", "localhost") : host;
    const made = { endpoint: `https://${name}${path}`, key };
    this.origins.set(path, origin);
    this.subscriptions.set(origin, made);
    return made;
  }
}
