// Puts a played move into words.

import type { PlayedMove } from "../api/types";
import { paragraph, t } from "../messages/translate";

/** Describes a move in whole sentences. Without a move, it names the starting position. */
export function describeMove(move?: PlayedMove): string {
  if (!move) return t("panel-start-position");
  // A promotion's words already say all that its note does.
  return paragraph(t("panel-move-sentence", { move: move.words }), !move.promotion && move.note);
}

/** Describes a move without the word "checkmate", for when the next sentence announces that. */
export function describeWithoutMate(move?: PlayedMove): string {
  return describeMove(move && { ...move, words: wordsWithoutMate(move) });
}

export function wordsWithoutMate(move: PlayedMove): string {
  return move.words_without_mate ?? move.words;
}
