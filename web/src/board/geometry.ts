// Converts between squares and points on the screen. `bottom` is the side nearest the viewer.
import type { Side } from "../api/types";

const FILES = "abcdefgh";
const LINES = [0, 1, 2, 3, 4, 5, 6, 7];

/** A place on the board as it is seen, in squares from the top left corner. */
export interface Point {
  x: number;
  y: number;
}

export function squareAt({ x, y }: Point, bottom: Side): string | undefined {
  if (Math.min(x, y) < 0 || Math.max(x, y) >= 8) return undefined;
  const [column, row] = [Math.floor(x), Math.floor(y)];
  return bottom === "white" ? `${FILES[column]}${8 - row}` : `${FILES[7 - column]}${row + 1}`;
}

export function centerOf(square: string, bottom: Side): Point {
  const x = FILES.indexOf(square.charAt(0)) + 0.5;
  const y = 8.5 - Number(square[1]);
  return bottom === "white" ? { x, y } : { x: 8 - x, y: 8 - y };
}

/** Returns the distance to the nearest point between the line's two ends. */
export function distanceToLine(point: Point, from: Point, to: Point): number {
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  const [x, y] = [point.x - from.x, point.y - from.y];
  const along = Math.min(Math.max((x * dx + y * dy) / (dx * dx + dy * dy), 0), 1);
  return Math.hypot(x - along * dx, y - along * dy);
}

/** Returns the squares as they are seen, in rows from the top left. */
export function rowsOf(bottom: Side): string[][] {
  return LINES.map((y) => LINES.flatMap((x) => squareAt({ x, y }, bottom) ?? []));
}

export function isDark(square: string): boolean {
  const { x, y } = centerOf(square, "white");
  return (x + y) % 2 === 0;
}

/** Returns where a pointer is, over the board that handles its event. */
export function pointOf(event: PointerEvent): Point {
  const { left, top, width } = (event.currentTarget as Element).getBoundingClientRect();
  return { x: ((event.clientX - left) * 8) / width, y: ((event.clientY - top) * 8) / width };
}

/** Returns the side to show at the bottom: the player's own, or White with both or neither. */
export function bottomFor(own: Side[]): Side {
  return own.join() === "black" ? "black" : "white";
}
