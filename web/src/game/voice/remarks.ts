import { History, ShieldAlert } from "lucide-preact";
import type { Game } from "../../api/types";
import { SIDE_NAMES } from "../../board/pieces";
import { describeMove } from "../../panel/describeMove";
import type { Remark } from "../../ui/SpeechBubble";

const HOW_TO_MOVE =
  "Drag a piece, or choose it and then a square. If a move isn't allowed, you'll see why.";
const REPLAY = "Step through the moves with the arrows.";
const CHECK = "The king is attacked, and the next move must make it safe.";

/** What an imported game's record says of the position after `ply` moves. */
export function commentOn(game: Game, ply: number): string | null {
  return ply === 0 ? game.intro : (game.history[ply - 1]?.comment ?? null);
}

/** What there is to say about the position after `ply` moves. */
export function remarkOn(game: Game, ply: number): Remark {
  const move = game.history[ply - 1];
  const quote = commentOn(game, ply);
  if (ply < game.ply && game.opponent === "imported") {
    const text = move ? describeMove(move) : (game.occasion ?? REPLAY);
    return { title: move ? `Move ${move.number}` : game.caption, text, quote };
  }
  if (ply < game.ply) {
    const title = move ? `Looking back at move ${move.number}` : "Looking back at the start";
    return { icon: History, title, text: describeMove(move) };
  }
  if (game.ending) {
    const { text, article, lesson } = game.ending;
    return { title: game.status, text, quote, article, lesson };
  }
  const opening = game.seats.length > 0 ? HOW_TO_MOVE : "You are watching this game.";
  const text = move ? (move.note ?? `${move.words}.`) : opening;
  if (!(move ?? game.start).check) return { title: whoseMove(game), text };
  const title = `${SIDE_NAMES[game.turn]} is in check`;
  return { icon: ShieldAlert, title, text: move ? `${text} ${CHECK}` : CHECK, tone: "warning" };
}

function whoseMove(game: Game): string {
  if (game.seats.length !== 1) return game.status;
  if (game.seats.includes(game.turn)) return "Your move";
  return game.level ? "The computer is thinking" : `Waiting for ${game[game.turn]}`;
}
