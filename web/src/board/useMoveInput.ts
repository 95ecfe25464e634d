import { useLayoutEffect, useState } from "preact/hooks";
import type { LegalMove } from "../api/types";
import { type Placement, sideToMove } from "./pieces";

export interface MoveInput {
  /** The moves that are made at once. Any other try goes to `onAttempt`. */
  moves: LegalMove[];
  onMove(move: LegalMove): void;
  onAttempt(from: string, to: string): void;
}

/** Turns chosen squares into moves, alike for clicks, keys and drags. */
export function useMoveInput(fen: string, placement: Placement, input?: MoveInput) {
  const [selected, select] = useState<string>();
  const [promotions, setPromotions] = useState<LegalMove[]>();

  function cancel() {
    select(undefined);
    setPromotions(undefined);
  }

  useLayoutEffect(cancel, [fen, Boolean(input)]);

  const movesFrom = (from?: string) =>
    input?.moves.filter((move) => move.from_square === from) ?? [];
  const movesBetween = (from: string, to: string) =>
    movesFrom(from).filter((move) => move.drops.includes(to));

  function play(move: LegalMove) {
    cancel();
    input?.onMove(move);
  }

  /** Tells whether the piece has moved. */
  function drop(from: string, to: string): boolean {
    const matches = movesBetween(from, to);
    const [move] = matches;
    cancel();
    if (!move) input?.onAttempt(from, to);
    else if (move.promotion) setPromotions(matches);
    else play(move);
    return move?.promotion === null;
  }

  /** Choosing another piece is no try at a move, unless it would be a capture. */
  function isChangeOfMind(from: string, to: string): boolean {
    const [held, other] = [placement.get(from), placement.get(to)];
    if (!other || movesBetween(from, to).length > 0) return false;
    return other.side === held?.side || other.side === sideToMove(fen);
  }

  function choose(square: string) {
    if (!input) return;
    if (square === selected) cancel();
    else if (selected && !isChangeOfMind(selected, square)) drop(selected, square);
    else if (placement.has(square)) select(square);
  }

  return { selected, promotions, movesFrom, choose, drop, play, cancel };
}
