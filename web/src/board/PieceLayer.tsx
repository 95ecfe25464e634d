import { Chessboard } from "cm-chessboard/src/Chessboard.js";
import { Position } from "cm-chessboard/src/model/Position.js";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Side } from "../api/types";

export const ANIMATION_MS = 200;

const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

interface PieceState {
  fen: string;
  /** The square whose piece is being dragged, and so is not drawn here. */
  lifted?: string;
}

/** The pieces, drawn over the squares. */
export function PieceLayer({ fen, lifted, bottom }: PieceState & { bottom: Side }) {
  const element = useRef<HTMLDivElement>(null);
  const renderer = useRef<PieceRenderer>();

  useLayoutEffect(() => {
    renderer.current = new PieceRenderer(element.current as HTMLElement, { fen, lifted }, bottom);
    return () => renderer.current?.destroy();
  }, [bottom]);

  useLayoutEffect(() => {
    renderer.current?.show({ fen, lifted });
  }, [fen, lifted]);

  return <div class="board-layer piece-layer" ref={element} aria-hidden="true" />;
}

/**
 * Draws and animates the pieces with cm-chessboard. Its own move input stays off: it drags by
 * writing style attributes, which the content security policy forbids.
 */
class PieceRenderer {
  private readonly widget: Chessboard;
  private drawn: PieceState;
  private latest: PieceState;
  private busy = false;

  constructor(element: HTMLElement, state: PieceState, bottom: Side) {
    this.drawn = state;
    this.latest = state;
    this.widget = new Chessboard(element, {
      position: visiblePieces(state),
      orientation: bottom === "white" ? "w" : "b",
      responsive: false,
      style: { showCoordinates: false, animationDuration: ANIMATION_MS },
    });
    // The browser scales the drawing, since the widget's own resizing upsets a running animation.
    const size = element.clientWidth;
    element.querySelector("svg")?.setAttribute("viewBox", `0 0 ${size} ${size}`);
    element.firstElementChild?.removeAttribute("style");
  }

  /** Skips to the latest state after each animation, to keep up with a held arrow key. */
  async show(state: PieceState) {
    this.latest = state;
    if (this.busy) return;
    this.busy = true;
    while (this.drawn !== this.latest) {
      const isAnimated = !this.drawn.lifted && !this.latest.lifted && !reducedMotion.matches;
      this.drawn = this.latest;
      await this.widget.setPosition(visiblePieces(this.drawn), isAnimated);
    }
    this.busy = false;
  }

  destroy() {
    this.latest = this.drawn;
    this.widget.destroy();
  }
}

function visiblePieces({ fen, lifted }: PieceState): string {
  const position = new Position(fen);
  if (lifted) position.setPiece(lifted, null);
  return position.getFen();
}
