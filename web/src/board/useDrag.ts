import { useRef, useState } from "preact/hooks";
import type { Side } from "../api/types";
import { centerOf, type Point, pointOf, squareAt } from "./geometry";
import { ANIMATION_MS } from "./PieceLayer";

/** A pointer that moves less than this many squares is clicking. */
const DRAG_THRESHOLD = 0.12;

export interface Drag {
  from: string;
  at: Point;
  /** Whether the piece is sliding back to its square. */
  returning?: boolean;
}

interface Options {
  bottom: Side;
  canLift(square: string): boolean;
  /** Returns whether the piece stays where it was dropped. */
  onDrop(from: string, to: string): boolean;
  onClick(square: string): void;
  /** Without it, a piece that is dropped beside the board slides back. */
  onRemove?(square: string): void;
}

/** Handles dragging a piece with a mouse, a finger or a pen. */
export function useDrag({ bottom, canLift, onDrop, onClick, onRemove }: Options) {
  const [drag, setDrag] = useState<Drag>();
  const press = useRef<Drag>();
  const dragged = useRef(false);

  function down(event: PointerEvent) {
    cancel();
    dragged.current = false;
    const at = pointOf(event);
    const from = squareAt(at, bottom);
    if (event.button === 0 && from && canLift(from)) press.current = { from, at };
  }

  function move(event: PointerEvent) {
    if (!press.current || event.buttons === 0) return;
    const { from, at: start } = press.current;
    const at = pointOf(event);
    if (!dragged.current && Math.hypot(at.x - start.x, at.y - start.y) < DRAG_THRESHOLD) return;
    dragged.current = true;
    (event.currentTarget as Element).setPointerCapture(event.pointerId);
    setDrag({ from, at });
  }

  /** Chromium takes a quick drag for a fling, and would spend the next tap on stopping it. */
  function touchMove(event: TouchEvent) {
    if (dragged.current && event.cancelable) event.preventDefault();
  }

  function up(event: PointerEvent) {
    const from = press.current?.from;
    press.current = undefined;
    if (!from || !dragged.current) return;
    const to = squareAt(pointOf(event), bottom);
    if (to === from) onClick(from);
    if (!to) onRemove?.(from);
    if (to ? to === from || onDrop(from, to) : onRemove) setDrag(undefined);
    else slideBack(from);
  }

  function cancel() {
    if (press.current && dragged.current) slideBack(press.current.from);
    press.current = undefined;
  }

  function slideBack(from: string) {
    const returning = { from, at: centerOf(from, bottom), returning: true };
    setDrag(returning);
    setTimeout(() => setDrag((now) => (now === returning ? undefined : now)), ANIMATION_MS);
  }

  /** A browser may end a drag with a click. One made by a key has no `detail`. */
  function click(event: MouseEvent, square: string) {
    if (!dragged.current || event.detail === 0) onClick(square);
  }

  return { drag, down, move, touchMove, up, cancel, click };
}
