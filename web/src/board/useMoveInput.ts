import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { LegalMove, PieceName, Side } from "../api/types";
import { centerOf } from "./geometry";
import { type Placement, sideToMove } from "./pieces";

export interface MoveInput {
  /** The legal moves, which go to `onMove`. Any other pair of squares goes to `onAttempt`. */
  moves: LegalMove[];
  /** The only side whose pieces can be picked up, while the player makes a premove. */
  side?: Side;
  /** In Chess960 a king castles with a rook anywhere on its first rank. */
  chess960?: boolean;
  /** Whether the pieces are only being set up, so that nothing is an attempt to castle. */
  settingUp?: boolean;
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

  // A piece that was selected for a premove stays selected when the opponent's move comes.
  const wasPremoving = useRef(false);
  useLayoutEffect(() => {
    const stays = wasPremoving.current && placement.get(selected ?? "")?.side === sideToMove(fen);
    if (!stays || !input) cancel();
    wasPremoving.current = Boolean(input?.side);
  }, [fen, Boolean(input)]);

  const movesFrom = (from?: string) =>
    input?.moves.filter((move) => move.from_square === from) ?? [];
  const movesBetween = (from: string, to: string) =>
    movesFrom(from).filter((move) => move.drops.includes(to));

  function play(move: LegalMove) {
    cancel();
    input?.onMove(move);
  }

  /** Returns whether the piece has moved. */
  function drop(from: string, to: string): boolean {
    const matches = movesBetween(from, to);
    const [move] = matches;
    cancel();
    if (!move) input?.onAttempt(from, to);
    else if (move.promotion) setPromotions(matches);
    else play(move);
    return move?.promotion === null;
  }

  const mover = input?.side ?? sideToMove(fen);

  /** Returns whether the player means to castle. Only the server knows if that is allowed. */
  function isCastlingGesture(from: string, to: string): boolean {
    const firstRank = mover === "white" ? "1" : "8";
    const holds = (square: string, name: PieceName) => {
      const piece = placement.get(square);
      return square[1] === firstRank && piece?.side === mover && piece.name === name;
    };
    if (input?.settingUp || !holds(from, "king") || !holds(to, "rook")) return false;
    const distance = Math.abs(centerOf(from, mover).x - centerOf(to, mover).x);
    return input?.chess960 || (/^[ah]/.test(to) && distance > 1);
  }

  /** A click on another piece selects it, unless the click could mean a capture or castling. */
  function selectsAnotherPiece(from: string, to: string): boolean {
    const [held, other] = [placement.get(from), placement.get(to)];
    if (!other || movesBetween(from, to).length > 0 || isCastlingGesture(from, to)) return false;
    return other.side === held?.side || other.side === mover;
  }

  function canLift(square: string): boolean {
    const piece = placement.get(square);
    return Boolean(input && piece && piece.side === (input.side ?? piece.side));
  }

  function choose(square: string) {
    if (!input) return;
    if (square === selected) cancel();
    else if (selected && !selectsAnotherPiece(selected, square)) drop(selected, square);
    else if (canLift(square)) select(square);
  }

  return { selected, promotions, movesFrom, canLift, choose, drop, play, cancel };
}
