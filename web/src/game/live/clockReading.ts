// What the clocks show between the server's readings.
import type { Game, Side } from "../../api/types";

export type Clocks = NonNullable<Game["clock"]>;

/** Only the server can say that a flag has fallen, so counting stops just short of zero. */
const LEAST = 0.1;

/** The server sends the time left, and never the time of day, which a device may have wrong. */
const arrivals = new WeakMap<Clocks, number>();
const heldClocks = new WeakSet<Clocks>();

export function noteArrival(clocks: Clocks) {
  if (!arrivals.has(clocks)) arrivals.set(clocks, performance.now());
}

export function secondsLeft(clocks: Clocks, side: Side, at = performance.now()): number {
  if (clocks.running !== side) return clocks[side];
  const used = Math.max(0, at - (arrivals.get(clocks) ?? at)) / 1000;
  return Math.max(LEAST, clocks[side] - used);
}

/** The clocks as they stood when the server was last heard. */
export function held(clocks: Clocks, at: number): Clocks {
  const [white, black] = [secondsLeft(clocks, "white", at), secondsLeft(clocks, "black", at)];
  const stopped = { ...clocks, white, black, running: null };
  heldClocks.add(stopped);
  return stopped;
}

export const isHeld = (clocks: Clocks) => heldClocks.has(clocks);
