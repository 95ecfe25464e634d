import { useLayoutEffect, useState } from "preact/hooks";
import type { Side } from "../api/types";
import { pointOf, squareAt } from "./geometry";
import type { Marking } from "./Marks";

const RIGHT_BUTTON = 2;

type Stroke = [tail: string, head: string];

/** Lets the player draw on the board: a right-drag makes an arrow, and a right-click a ring. */
export function useDrawnMarks(fen: string, bottom: Side) {
  const [strokes, setStrokes] = useState<Stroke[]>([]);
  const [stroke, setStroke] = useState<Stroke>();

  useLayoutEffect(() => setStrokes([]), [fen]);

  function down(event: PointerEvent) {
    const square = squareAt(pointOf(event), bottom);
    if (event.button !== RIGHT_BUTTON || !square) return setStrokes([]);
    (event.currentTarget as Element).setPointerCapture(event.pointerId);
    setStroke([square, square]);
  }

  function move(event: PointerEvent) {
    if (!stroke) return;
    const head = squareAt(pointOf(event), bottom);
    if (head && head !== stroke[1]) setStroke([stroke[0], head]);
  }

  const others = strokes.filter((drawn) => drawn.join() !== stroke?.join());
  const shown = stroke ? [...others, stroke] : strokes;

  /** Drawing a mark a second time rubs it out. */
  function up() {
    setStrokes(others.length < strokes.length ? others : shown);
    setStroke(undefined);
  }

  const marking: Marking = {
    tone: "neutral",
    squares: shown.filter(([tail, head]) => tail === head).map(([square]) => square),
    arrows: shown.filter(([tail, head]) => tail !== head),
  };
  return { marking, down, move, up };
}
