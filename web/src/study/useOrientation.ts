import { useState } from "preact/hooks";
import type { Side } from "../api/types";
import { opposite } from "../board/pieces";

export type Orientation = ReturnType<typeof useOrientation>;

/** Holds the side that is at the bottom of the board: one's own, until the board is flipped. */
export function useOrientation(own: Side) {
  const [flipped, setFlipped] = useState(false);
  return { bottom: flipped ? opposite(own) : own, flip: () => setFlipped(!flipped) };
}
