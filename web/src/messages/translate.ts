// Gives the pages their text in the reader's language, and builds the arguments of messages.

import type { ComponentChild } from "preact";
import { type Arguments, createCatalog, type Message } from "./catalog";
import type { Key } from "./keys";

export type { Arguments, Key, Message };

type Side = "white" | "black";

// The server puts the reader's catalogue into the page, so it is there before any module runs.
const catalog = createCatalog(
  document.documentElement.lang,
  document.querySelector<HTMLTemplateElement>("template#messages")?.content.textContent ?? "",
);

/** The locale for `Intl`'s dates and numbers. */
export const locale = catalog.locale;

/** Returns a message's text in the reader's language. */
export function t(key: Key, args?: Arguments): string {
  return catalog.format(key, args);
}

/** Returns a sentence with elements in it, such as a link, wherever its variables put them. */
export function rich(key: Key, elements: Record<string, ComponentChild>, args?: Arguments) {
  // The marker is random, so no user's text among the arguments can imitate it.
  const marker = `\u0000${Math.random()}\u0000`;
  const slots = Object.keys(elements).map((name) => [name, marker + name + marker]);
  const parts = t(key, { ...args, ...Object.fromEntries(slots) }).split(marker);
  return parts.map((part, index) => (index % 2 ? elements[part] : part));
}

export function pieceArg(piece: "pawn" | "knight" | "bishop" | "rook" | "queen" | "king"): Message {
  return { key: `piece-${piece}` };
}

export function sideArg(side: Side): Message {
  return { key: `side-${side}` };
}

/** Gives a player's name, or for a nameless one the side itself, which a translation can inflect. */
export function playerArg(game: Record<Side, string> & { unnamed: Side[] }, side: Side) {
  return game.unnamed.includes(side) ? sideArg(side) : game[side];
}

/** Puts whole translated sentences one after another, and skips any that is absent. */
export function paragraph(...sentences: (string | false | null | undefined)[]): string {
  return sentences.filter(Boolean).join(" ");
}
