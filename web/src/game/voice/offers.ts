import type { Game } from "../../api/types";

export const OFFERS = {
  draw: {
    label: "Draw offer",
    own: "You have offered a draw.",
    other: "offers a draw.",
    declined: "The draw is declined, and the game goes on.",
    lapsed: "The offer of a draw no longer stands.",
  },
  takeback: {
    label: "Takeback request",
    own: "You have asked to take your move back.",
    other: "asks to take a move back.",
    declined: "The takeback is declined, and the game goes on.",
    lapsed: "The request for a takeback no longer stands.",
  },
  rematch: {
    label: "Rematch offer",
    own: "You have offered a rematch.",
    other: "offers a rematch.",
    lapsed: "The offer of a rematch is off.",
  },
};

export type OfferKind = keyof typeof OFFERS;

export const OFFER_KINDS = Object.keys(OFFERS) as OfferKind[];

/** Empty if no such offer stands. */
export function describeOffer(game: Game, kind: OfferKind): string {
  const by = game[`${kind}_offer`];
  if (!by) return "";
  return game.seats.join() === by ? OFFERS[kind].own : `${game[by]} ${OFFERS[kind].other}`;
}
