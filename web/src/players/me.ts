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
  instead?: Me;
}

let identity: Identity = {};
let queue: Promise<unknown> = Promise.resolve();
const listeners = new Set<(identity: Identity) => void>();

function publish(next: Identity) {
  const isRestored = identity.instead && !next.instead;
  identity = next;
  shownPlayer.id = next.me?.id;
  for (const listener of listeners) listener(next);
  if (isRestored) shownPlayer.events.dispatchEvent(new Event("restored"));
}

/** One request at a time, since each may set the cookie, and a late answer would undo a change. */
function inTurn<T>(request: () => Promise<T>): Promise<T> {
  const answer = queue.then(request);
  queue = answer.catch(() => {});
  return answer;
}

/** Makes a request on purpose, and shows the player with whom it answers. */
const change = (request: () => Promise<Me>) => inTurn(async () => publish({ me: await request() }));

export function useIdentity(): Identity {
  const [state, setState] = useState(identity);
  useEffect(() => {
    listeners.add(setState);
    setState(identity);
    return () => listeners.delete(setState);
  }, []);
  return state;
}

/** The player whom the page shows. Every part of the page hears of a change at once. */
export const useMe = (): Me | undefined => useIdentity().me;

/** Asks who the browser's player is. Only the first answer decides whom the page shows. */
export const loadMe = (): Promise<Identity> =>
  inTurn(async () => {
    const found = await bodyOf(client.GET("/api/me"));
    const { me = found } = identity;
    publish(me.id === found.id ? { me: found } : { me, instead: found });
    return identity;
  });

/** While the page asks what to do, a change of player starts from the browser's present one. */
const fromHere = () => ({ headers: identity.instead && playerHeader(identity.instead.id) });

export const switchTo = (id: string | null, name?: string) =>
  change(() => bodyOf(client.POST("/api/me/switch", { body: { id, name }, ...fromHere() })));
export const signIn = (pin: string) =>
  change(() => bodyOf(client.POST("/api/me/sign-in", { body: { pin }, ...fromHere() })));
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

export function nameOf({ name, is_owner, number }: Person): string {
  const called = name ?? t(is_owner ? "player-label-owner" : "player-label-guest");
  return number ? t("players-numbered-name", { name: called, number }) : called;
}

/** Whether only a fresh link would bring the owner back, once somebody else plays here. */
export const lacksPin = (me: Me) => me.is_owner && !me.pin_tries_left;
