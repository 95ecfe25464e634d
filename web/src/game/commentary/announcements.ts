import { useEffect } from "preact/hooks";
import type { Game, Step } from "../../api/types";
import { opposite } from "../../board/pieces";
import { paragraph, playerArg, sideArg, t } from "../../messages/translate";
import { describeWithoutMate } from "../../panel/describeMove";
import { coach } from "../../setup/preferences";
import { announce } from "../../ui/announce";
import type { Remark } from "../../ui/SpeechBubble";
import { playSound } from "../../ui/sound";
import { useOnChange } from "../../ui/useOnChange";
import { describeOffer, OFFER_KINDS, OFFERS, type OfferKind } from "./offers";
import { chapterTitle } from "./remarks";

const DECLINABLE_OFFERS = ["draw", "takeback"] as const;

/** Plays a sound and tells a screen reader about each change to a game, whoever made it. */
export function useAnnouncements(
  game: Game,
  pending: Step | undefined,
  notify: (remark: Remark) => void,
) {
  const ply = game.ply + (pending ? 1 : 0);
  useEffect(() => announce(describeGame(game)), []);
  useOnChange(ply, (before) => {
    const move = pending ?? game.history.at(-1);
    if (move && ply > before) playSound(soundOf(move));
  });
  useOnChange(game, (before) => {
    if (game.version === before.version) return;
    if (game.ending && !before.ending) playSound("end");
    if (hasOfferToAnswer(game) && !hasOfferToAnswer(before)) playSound("question");
    // If one thing happened, and it was neither a move, a takeback nor the end, it was a refusal.
    const answered = game.version === before.version + 1 && game.ply === before.ply && !game.ending;
    const declined = answered && DECLINABLE_OFFERS.find((kind) => hasOfferGone(before, game, kind));
    if (declined)
      notify({ title: t("gamepage-offer-declined-title"), text: t(OFFERS[declined].declined) });
    else announce(describeChange(before, game));
  });
}

/** Describes what a sighted player takes in at a glance when the page opens. */
function describeGame(game: Game): string {
  const [seat, second] = game.seats;
  const players =
    seat && !second
      ? t("gamepage-announce-own-side", {
          side: sideArg(seat),
          name: playerArg(game, opposite(seat)),
        })
      : t("gamepage-announce-players", {
          white: playerArg(game, "white"),
          black: playerArg(game, "black"),
        });
  const title = chapterTitle(game);
  const description = describeWithoutMate(game.history.at(-1));
  const last = game.ply > 0 && t("gamepage-announce-last-move", { description });
  const offers = OFFER_KINDS.map((kind) => describeOffer(game, kind));
  return paragraph(
    title ? t("gamepage-announce-title", { title }) : players,
    last,
    t("gamepage-announce-status", { status: game.status }),
    game.cut_short,
    ...offers,
  );
}

function hasOfferToAnswer({ seats, draw_offer, takeback_offer, rematch_offer }: Game): boolean {
  const by = draw_offer ?? takeback_offer ?? rematch_offer;
  return by !== null && seats.length > 0 && !seats.includes(by);
}

function hasOfferGone(before: Game, game: Game, kind: OfferKind): boolean {
  return before[`${kind}_offer`] !== null && game[`${kind}_offer`] === null;
}

function soundOf(move: Step) {
  if (move.check) return "check";
  return move.captured ? "capture" : "move";
}

/** Describes all that has happened between two versions of a game, which may be far apart. */
function describeChange(before: Game, game: Game): string {
  const isNew = (kind: OfferKind) => before[`${kind}_offer`] !== game[`${kind}_offer`];
  // After a lost connection, a takeback can arrive together with the moves that followed it.
  const differing = before.moves.findIndex((move, index) => move !== game.moves[index]);
  const tookBack = differing >= 0;
  const played = game.history.slice(tookBack ? differing : before.ply);
  // To move is to decline a draw. Where more has happened, the cause is not known.
  const onlyMoved = !tookBack && played.length === game.version - before.version;
  const isDropped = (kind: OfferKind) => hasOfferGone(before, game, kind) && !game.ending;
  return paragraph(
    tookBack && t("gamepage-announce-taken-back"),
    // A quick reply arrives together with the move that it answers.
    ...played.slice(-2).map(describeWithoutMate),
    tookBack && t("gamepage-announce-status", { status: game.status }),
    isDropped("draw") && t(onlyMoved ? OFFERS.draw.declined : OFFERS.draw.lapsed),
    isDropped("takeback") && !tookBack && t(OFFERS.takeback.lapsed),
    hasOfferGone(before, game, "rematch") && !game.rematch && t(OFFERS.rematch.lapsed),
    game.warning?.text,
    coach.get() && game.ply !== before.ply && game.attacked?.text,
    game.paused && !before.paused && !game.warning && t("gamepage-announce-paused"),
    before.paused && !game.paused && !game.ending && t("gamepage-announce-resumed"),
    ...OFFER_KINDS.filter(isNew).map((kind) => describeOffer(game, kind)),
    game.claims[0]?.text,
    !before.ending && game.ending?.text,
  );
}
