import { useEffect } from "preact/hooks";
import type { Game, Step } from "../../api/types";
import { opposite, SIDE_NAMES } from "../../board/pieces";
import { describeBeforeEnding } from "../../panel/describeMove";
import { coach } from "../../setup/preferences";
import { announce } from "../../ui/announce";
import type { Remark } from "../../ui/SpeechBubble";
import { playSound } from "../../ui/sound";
import { useOnChange } from "../../ui/useOnChange";
import { describeOffer, OFFER_KINDS, OFFERS, type OfferKind } from "./offers";

const IN_GAME = ["draw", "takeback"] as const;

/** Sounds and announces each change to a game, whoever made it. */
export function useCommentary(
  game: Game,
  pending: Step | undefined,
  notify: (remark: Remark) => void,
) {
  const ply = game.ply + (pending ? 1 : 0);
  useEffect(() => announce(introduce(game)), []);
  useOnChange(ply, (before) => {
    const move = pending ?? game.history.at(-1);
    if (move && ply > before) playSound(soundOf(move));
  });
  useOnChange(game, (before) => {
    if (game.version === before.version) return;
    if (game.ending && !before.ending) playSound("end");
    if (isAsked(game) && !isAsked(before)) playSound("question");
    // If one thing happened, and it was neither a move, a takeback nor the end, it was a refusal.
    const answered = game.version === before.version + 1 && game.ply === before.ply && !game.ending;
    const declined = answered && IN_GAME.find((kind) => isOff(before, game, kind));
    if (declined) notify({ title: "The answer is no", text: OFFERS[declined].declined });
    else announce(describeChange(before, game));
  });
}

/** What a sighted player takes in at a glance when the page opens. */
function introduce(game: Game): string {
  const [seat, second] = game.seats;
  const players =
    seat && !second
      ? `You play ${SIDE_NAMES[seat]} against ${game[opposite(seat)]}.`
      : `${game.white} against ${game.black}.`;
  const last = game.ply > 0 ? `The last move: ${describeBeforeEnding(game.history.at(-1))}` : "";
  const offers = OFFER_KINDS.map((kind) => describeOffer(game, kind));
  return [players, last, `${game.status}.`, game.cut_short, ...offers].filter(Boolean).join(" ");
}

function isAsked({ seats, draw_offer, takeback_offer, rematch_offer }: Game): boolean {
  const by = draw_offer ?? takeback_offer ?? rematch_offer;
  return by !== null && seats.length > 0 && !seats.includes(by);
}

function isOff(before: Game, game: Game, kind: OfferKind): boolean {
  return before[`${kind}_offer`] !== null && game[`${kind}_offer`] === null;
}

function soundOf(move: Step) {
  if (move.check) return "check";
  return move.captured ? "capture" : "move";
}

function describeChange(before: Game, game: Game): string {
  const isNew = (kind: OfferKind) => before[`${kind}_offer`] !== game[`${kind}_offer`];
  // After a lost connection, a takeback can arrive together with the moves that followed it.
  const differing = before.moves.findIndex((move, index) => move !== game.moves[index]);
  const tookBack = differing >= 0;
  const played = game.history.slice(tookBack ? differing : before.ply);
  // To move is to decline a draw. Where more has happened, the cause is not known.
  const onlyMoved = !tookBack && played.length === game.version - before.version;
  const isDropped = (kind: OfferKind) => isOff(before, game, kind) && !game.ending;
  const sentences = [
    tookBack && "The move is taken back.",
    // A quick reply arrives together with the move that it answers.
    ...played.slice(-2).map(describeBeforeEnding),
    tookBack && `${game.status}.`,
    isDropped("draw") && (onlyMoved ? OFFERS.draw.declined : OFFERS.draw.lapsed),
    isDropped("takeback") && !tookBack && OFFERS.takeback.lapsed,
    isOff(before, game, "rematch") && !game.rematch && OFFERS.rematch.lapsed,
    game.warning?.text,
    coach.get() && game.ply !== before.ply && game.attacked?.text,
    game.paused && !before.paused && !game.warning && "The game is paused.",
    before.paused && !game.paused && !game.ending && "The game goes on.",
    ...OFFER_KINDS.filter(isNew).map((kind) => describeOffer(game, kind)),
    game.claims[0]?.text,
    !before.ending && game.ending?.text,
  ];
  return sentences.filter(Boolean).join(" ");
}
