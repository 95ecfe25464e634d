import type { Side } from "../api/types";
import { centerOf, rowsOf, squareAt } from "./geometry";
import { type Placement, pieceNameOfLetter } from "./pieces";

const STEPS: Record<string, [number, number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/** Returns the square to which a key moves the focus, or undefined for any other key. */
export function cursorAfter(
  event: KeyboardEvent,
  square: string,
  placement: Placement,
  bottom: Side,
): string | undefined {
  const step = STEPS[event.key];
  if (step) {
    const { x, y } = centerOf(square, bottom);
    return squareAt({ x: x + step[0], y: y + step[1] }, bottom) ?? square;
  }

  // The physical key is used, since keyboards differ in what Shift makes of a digit.
  const digit = event.code.match(/^Digit([1-8])$/)?.[1];
  if (digit && event.shiftKey) return `${"abcdefgh"[Number(digit) - 1]}${square[1]}`;
  if (digit) return `${square[0]}${digit}`;

  const name = pieceNameOfLetter(event.key);
  if (!name) return undefined;
  const squares = rowsOf(bottom).reverse().flat();
  if (event.shiftKey) squares.reverse();
  const onward = [...squares.slice(squares.indexOf(square) + 1), ...squares];
  return onward.find((other) => placement.get(other)?.name === name) ?? square;
}
