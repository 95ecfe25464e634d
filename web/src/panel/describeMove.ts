import type { PlayedMove } from "../api/types";

/** A move in words. Without one, it is the position before the first move. */
export function describeMove(move?: PlayedMove): string {
  if (!move) return "The position before the first move.";
  // A promotion's words tell all that its note does.
  return move.note && !move.promotion ? `${move.words}. ${move.note}` : `${move.words}.`;
}

/** The same, where the sentence that follows announces a checkmate. */
export function describeBeforeEnding(move?: PlayedMove): string {
  return describeMove(move && { ...move, words: wordsBeforeEnding(move) });
}

export function wordsBeforeEnding({ words }: PlayedMove): string {
  return words.replace(/, checkmate$/, "");
}
