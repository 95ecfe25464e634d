// The words for offers between the players, and for what becomes of them.

import type { Game } from "../../api/types";
import { playerArg, t } from "../../messages/translate";

/** The message keys for each kind of offer. One that has `lapsed` went away without an answer. */
export const OFFERS = {
  draw: {
    label: "gamepage-draw-label",
    own: "gamepage-draw-own",
    other: "gamepage-draw-other",
    declined: "gamepage-draw-declined",
    lapsed: "gamepage-draw-lapsed",
  },
  takeback: {
    label: "gamepage-takeback-label",
    own: "gamepage-takeback-own",
    other: "gamepage-takeback-other",
    declined: "gamepage-takeback-declined",
    lapsed: "gamepage-takeback-lapsed",
  },
  rematch: {
    label: "gamepage-rematch-label",
    own: "gamepage-rematch-own",
    other: "gamepage-rematch-other",
    lapsed: "gamepage-rematch-lapsed",
  },
} as const;

export type OfferKind = keyof typeof OFFERS;

export const OFFER_KINDS = Object.keys(OFFERS) as OfferKind[];

/** Says who makes an offer of this kind. It returns an empty string if none stands. */
export function describeOffer(game: Game, kind: OfferKind): string {
  const by = game[`${kind}_offer`];
  if (!by) return "";
  return game.seats.join() === by
    ? t(OFFERS[kind].own)
    : t(OFFERS[kind].other, { name: playerArg(game, by) });
}
