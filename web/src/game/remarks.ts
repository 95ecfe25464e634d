import { History, ShieldAlert } from "lucide-preact";
import type { Game, PlayedMove } from "../api/types";
import { SIDE_NAMES } from "../board/pieces";
import type { Remark } from "../ui/Speech";

const HOW_TO_MOVE =
  "Drag a piece, or choose it and then a square. If a move isn't allowed, you'll see why.";
const REPLAY = "Step through the moves with the arrows.";
const CHECK = "The king is attacked, and the next move must make it safe.";

/** A move in words. Without one, it is the position before the first move. */
export function describeMove(move?: PlayedMove): string {
  if (!move) return "No move has been played yet.";
  return move.note ? `${move.words}. ${move.note}` : `${move.words}.`;
}

export function describeOffer({ draw_offer }: Game): string | undefined {
  return draw_offer ? `${SIDE_NAMES[draw_offer]} offers a draw.` : undefined;
}

/** What there is to say about the position after `ply` moves. */
export function remarkOn(game: Game, ply: number): Remark {
  const move = game.history[ply - 1];
  if (ply < game.ply && game.opponent === "imported") {
    const text = move ? `${describeMove(move)} ${move.comment ?? ""}` : (game.occasion ?? REPLAY);
    return { title: move ? `Move ${move.number}` : game.caption, text };
  }
  if (ply < game.ply) {
    const title = move ? `Looking back at move ${move.number}` : "Looking back at the start";
    return { icon: History, title, text: describeMove(move) };
  }
  if (game.ending) {
    return { title: game.status, text: game.ending.text, article: game.ending.article };
  }
  const opening = game.seats.length > 0 ? HOW_TO_MOVE : "You are watching this game.";
  const text = move ? (move.note ?? `${move.words}.`) : opening;
  if (!(move ?? game.start).check) return { title: whoseMove(game), text };
  const title = `${SIDE_NAMES[game.turn]} is in check`;
  return { icon: ShieldAlert, title, text: move ? `${text} ${CHECK}` : CHECK, tone: "warning" };
}

function whoseMove({ level, seats, turn, status }: Game): string {
  if (!level || seats.length === 0) return status;
  return seats.includes(turn) ? "Your move" : "The computer is thinking";
}
