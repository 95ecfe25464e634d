import { Chessboard } from "cm-chessboard/src/Chessboard.js";
import { Position } from "cm-chessboard/src/model/Position.js";
import type { Side } from "../api/types";

export const GLIDE_MS = 200;

const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

export interface Scene {
  fen: string;
  /** The square whose piece is in the player's hand. */
  lifted?: string;
}

/**
 * Draws and animates the pieces with cm-chessboard. Its own move input stays off: it drags by
 * writing style attributes, which the content security policy forbids.
 */
export class Painter {
  private readonly widget: Chessboard;
  private drawn: Scene;
  private wanted: Scene;
  private busy = false;

  constructor(element: HTMLElement, scene: Scene, bottom: Side) {
    this.drawn = scene;
    this.wanted = scene;
    this.widget = new Chessboard(element, {
      position: visiblePieces(scene),
      orientation: bottom === "white" ? "w" : "b",
      responsive: false,
      style: { showCoordinates: false, animationDuration: GLIDE_MS },
    });
    // The browser scales the drawing, since the widget's own resizing upsets a running animation.
    const size = element.clientWidth;
    element.querySelector("svg")?.setAttribute("viewBox", `0 0 ${size} ${size}`);
    element.firstElementChild?.removeAttribute("style");
  }

  /** Skips scenes that are overtaken, so that the pieces keep up with a held arrow key. */
  async show(scene: Scene) {
    this.wanted = scene;
    if (this.busy) return;
    this.busy = true;
    while (this.drawn !== this.wanted) {
      const glides = !this.drawn.lifted && !this.wanted.lifted && !reducedMotion.matches;
      this.drawn = this.wanted;
      await this.widget.setPosition(visiblePieces(this.drawn), glides);
    }
    this.busy = false;
  }

  destroy() {
    this.wanted = this.drawn;
    this.widget.destroy();
  }
}

function visiblePieces({ fen, lifted }: Scene): string {
  const position = new Position(fen);
  if (lifted) position.setPiece(lifted, null);
  return position.getFen();
}
