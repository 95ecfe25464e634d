import type { GameSummary } from "../api/types";
import { opposite, SIDE_NAMES } from "../board/pieces";

const USUAL_START = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1";

export function hostOf(game: GameSummary): string {
  const side = opposite(game.free_seat ?? "black");
  return game[side] === SIDE_NAMES[side] ? "Somebody" : game[side];
}

/** For a game that still waits, as one of its two players would put it. */
export function describeTerms(game: GameSummary, isHost: boolean): string {
  const free = game.free_seat ?? "black";
  const start = game.chess960 ? "Chess960." : game.fen !== USUAL_START && "From a chosen position.";
  return [
    `You play ${SIDE_NAMES[isHost ? opposite(free) : free]}.`,
    game.time_in_words,
    start || "",
  ].join(" ");
}
