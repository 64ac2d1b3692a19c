import { signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { takeDialogEntry } from "../browser/back-button";
import { base } from "../browser/base-url";
import { restoreScroll, saveScroll } from "../browser/scroll";
import { normalizeCode } from "../net/room-code";
import { linkedIdentity, takeIdentityFromUrl } from "./identity-link";
import { takeOwnerTicketFromUrl } from "./owner-access";

export type Route =
  | { page: "home" }
  | { page: "me" }
  | { page: "new"; kind: string }
  | { page: "room"; code: string; subPage: string | null }
  | { page: "unknown" };

function currentRoute(): Route {
  const path = location.pathname.slice(base.pathname.length);
  const [first, second, third] = path.split("/").filter(Boolean);
  if (first === undefined) return { page: "home" };
  if (first === "me") return { page: "me" };
  if (first === "new" && second) return { page: "new", kind: second };
  if (first === "r" && second) {
    return { page: "room", code: normalizeCode(second), subPage: third ?? null };
  }
  return { page: "unknown" };
}

takeIdentityFromUrl();
takeOwnerTicketFromUrl();
export const route = signal(currentRoute());

function onNavigation(): void {
  linkedIdentity.value = null;
  takeIdentityFromUrl();
  takeOwnerTicketFromUrl();
  route.value = currentRoute();
  restoreScroll();
}

addEventListener("popstate", onNavigation);

/** Goes to a path under the app's base, such as `r/KXQ7PM`; the home page is `""`. */
export function navigate(to: string, { replace = false } = {}): void {
  const url = new URL(to, base).href;
  saveScroll();
  if (takeDialogEntry() || replace || url === location.href) history.replaceState(null, "", url);
  else history.pushState(null, "", url);
  onNavigation();
}

export function Link(props: { to: string; class?: string; children: ComponentChildren }) {
  const follow = (event: MouseEvent) => {
    if (event.button || event.metaKey || event.ctrlKey || event.shiftKey || event.altKey) return;
    event.preventDefault();
    navigate(props.to);
  };
  return (
    <a href={new URL(props.to, base).href} class={props.class} onClick={follow}>
      {props.children}
    </a>
  );
}
