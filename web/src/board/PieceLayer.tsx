import { Chessboard } from "cm-chessboard/src/Chessboard.js";
import { Position } from "cm-chessboard/src/model/Position.js";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Side } from "../api/types";

export const GLIDE_MS = 200;

const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

interface Props {
  fen: string;
  bottom: Side;
  /** The square whose piece is in the player's hand. */
  lifted?: string;
}

/**
 * The pieces, drawn and animated by cm-chessboard. Its own move input stays off: it drags by
 * writing style attributes, which the content security policy forbids.
 */
export function PieceLayer({ fen, bottom, lifted }: Props) {
  const element = useRef<HTMLDivElement>(null);
  const widget = useRef<Chessboard>();
  const wasLifted = useRef(false);

  useLayoutEffect(() => {
    widget.current = new Chessboard(element.current as HTMLElement, {
      position: fen,
      orientation: bottom === "white" ? "w" : "b",
      style: { showCoordinates: false, animationDuration: GLIDE_MS },
    });
    return () => widget.current?.destroy();
  }, [bottom]);

  useLayoutEffect(() => {
    const position = new Position(fen);
    if (lifted) position.setPiece(lifted, null);
    const byHand = Boolean(lifted) || wasLifted.current;
    wasLifted.current = Boolean(lifted);
    widget.current?.setPosition(position.getFen(), !byHand && !reducedMotion.matches);
  }, [fen, lifted]);

  return <div class="board-layer piece-layer" ref={element} aria-hidden="true" />;
}
