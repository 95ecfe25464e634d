// Which player this page shows. All tabs share one cookie, so the browser's player can change
// behind a page's back. The page then keeps its own, and asks what to do.
import { useEffect, useState } from "preact/hooks";
import { bodyOf, client, playerHeader, shownPlayer } from "../api/client";
import type { components } from "../api/schema";
import { t } from "../messages/translate";

export type Me = components["schemas"]["Me"];
export type Person = components["schemas"]["Person"];

interface Identity {
  /** The player whose work the page shows. */
  me?: Me;
  /** The browser's player, while that is somebody else. */
  replacement?: Me;
}

let identity: Identity = {};
let queue: Promise<unknown> = Promise.resolve();
const listeners = new Set<(identity: Identity) => void>();

function publish(next: Identity) {
  const isRestored = identity.replacement && !next.replacement;
  identity = next;
  shownPlayer.id = next.me?.id;
  for (const listener of listeners) listener(next);
  if (isRestored) shownPlayer.events.dispatchEvent(new Event("restored"));
}

/** Runs requests one at a time. Each may set the cookie, so a late response could undo a change. */
function enqueue<T>(request: () => Promise<T>): Promise<T> {
  const answer = queue.then(request);
  queue = answer.catch(() => {});
  return answer;
}

/** Makes a request that the player asked for, and shows the player whom the response names. */
const change = (request: () => Promise<Me>) =>
  enqueue(async () => publish({ me: await request() }));

export function useIdentity(): Identity {
  const [state, setState] = useState(identity);
  useEffect(() => {
    listeners.add(setState);
    setState(identity);
    return () => listeners.delete(setState);
  }, []);
  return state;
}

/** Returns the player whom the page shows, and renders again when that changes. */
export const useMe = (): Me | undefined => useIdentity().me;

/** Asks who the browser's player is. Only the first answer decides whom the page shows. */
export const loadMe = (): Promise<Identity> =>
  enqueue(async () => {
    const found = await bodyOf(client.GET("/api/me"));
    const { me = found } = identity;
    publish(me.id === found.id ? { me: found } : { me, replacement: found });
    return identity;
  });

/** Names the browser's player in a request if that is not the page's, or it would be refused. */
const asBrowserPlayer = () => ({
  headers: identity.replacement && playerHeader(identity.replacement.id),
});

export const switchTo = (id: string | null, name?: string) =>
  change(() => bodyOf(client.POST("/api/me/switch", { body: { id, name }, ...asBrowserPlayer() })));
export const signIn = (pin: string) =>
  change(() => bodyOf(client.POST("/api/me/sign-in", { body: { pin }, ...asBrowserPlayer() })));
export const rename = (name: string) =>
  change(() => bodyOf(client.PUT("/api/me/name", { body: { name } })));
export const forget = () => change(() => bodyOf(client.POST("/api/me/forget")));
export const setPin = (pin: string) =>
  change(() => bodyOf(client.PUT("/api/me/pin", { body: { pin } })));
export const removePin = () => change(() => bodyOf(client.DELETE("/api/me/pin")));
export const mergeGuest = (id: string) =>
  change(() => bodyOf(client.POST("/api/me/merge", { body: { id } })));
export const signOutOthers = () => bodyOf(client.POST("/api/me/sign-out-others"));
export const fetchPrivateLink = () => bodyOf(client.POST("/api/me/link"));

/** Returns the nickname or a stand-in, numbered if players would otherwise share it. */
export function nameOf({ name, is_owner, number }: Person): string {
  const called = name ?? t(is_owner ? "player-label-owner" : "player-label-guest");
  return number ? t("players-numbered-name", { name: called, number }) : called;
}

/** Returns whether this is the owner, without a PIN that could sign them in again. */
export const lacksPin = (me: Me) => me.is_owner && !me.pin_tries_left;
