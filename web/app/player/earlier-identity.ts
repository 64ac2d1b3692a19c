import { readStored } from "../browser/storage";
import { adoptIdentity, earlierIdentity, overwriteCookie } from "../shell/identity-cookie";
import { type Identity, linkedIdentity } from "../shell/identity-link";
import { navigate, route } from "../shell/router";
import { checkToken } from "./check-token";

/**
 * Chooses between the player in the cookie and a new token that was issued before the cookie could
 * be read. One that has no games gives way. If both have games the user is asked, as for a private
 * link, but only from the home page, so that no game is interrupted.
 */
export async function resolveEarlierIdentity(earlier: Identity): Promise<void> {
  const theirs = await checkToken(earlier.token);
  const mine = await checkToken(readStored("token") ?? "");
  if (earlierIdentity.peek() !== earlier || [theirs, mine].includes("unreachable")) return;
  if (theirs !== "unknown" && mine !== "has_games") adoptIdentity(earlier);
  else if (theirs !== "has_games") overwriteCookie();
  else if (route.peek().page === "home") {
    navigate("me");
    linkedIdentity.value = earlier;
  }
}
