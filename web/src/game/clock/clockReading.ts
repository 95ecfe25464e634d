// Works out what the clocks show between two updates from the server, in digits and in words.
import type { Game, Side } from "../../api/types";
import { type Message, paragraph, sideArg, t } from "../../messages/translate";

export type Clocks = NonNullable<Game["clock"]>;

/** Below this many seconds, a clock shows tenths and warns its player. */
export const LOW_SECONDS = 10;
/** Only the server can say that a flag has fallen, so counting stops just short of zero. */
const MIN_SECONDS = 0.1;

/** The server sends the time left, and never the time of day, which a device may have wrong. */
const arrivals = new WeakMap<Clocks, number>();
const frozenClocks = new WeakSet<Clocks>();

/** Starts counting from now, for clocks that have just come from the server. */
export function recordArrival(clocks: Clocks) {
  if (!arrivals.has(clocks)) arrivals.set(clocks, performance.now());
}

export function secondsLeft(clocks: Clocks, side: Side, at = performance.now()): number {
  if (clocks.running !== side) return clocks[side];
  const used = Math.max(0, at - (arrivals.get(clocks) ?? at)) / 1000;
  return Math.max(MIN_SECONDS, clocks[side] - used);
}

/** Returns the clocks stopped at `at`, the `performance.now()` when the server was last heard. */
export function freeze(clocks: Clocks, at: number): Clocks {
  const [white, black] = [secondsLeft(clocks, "white", at), secondsLeft(clocks, "black", at)];
  const stopped = { ...clocks, white, black, running: null };
  frozenClocks.add(stopped);
  return stopped;
}

export const isFrozen = (clocks: Clocks) => frozenClocks.has(clocks);

/** Formats a time as "1:30:00", "4:05" or "0:09.5". It is never rounded up. */
export function formatClock(seconds: number): string {
  const whole = Math.floor(seconds);
  const twoDigits = (number: number) => String(number % 60).padStart(2, "0");
  const minutes = Math.floor(whole / 60);
  if (minutes >= 60) return `${Math.floor(minutes / 60)}:${twoDigits(minutes)}:${twoDigits(whole)}`;
  const tenths = seconds < LOW_SECONDS ? `.${Math.floor(seconds * 10) % 10}` : "";
  return `${minutes}:${twoDigits(whole)}${tenths}`;
}

/** Says how much time each side has, for a screen reader. */
export function describeClocks(clocks: Clocks | null): string {
  if (!clocks) return t("gamepage-clock-none");
  return paragraph(
    isFrozen(clocks) && t("gamepage-clock-frozen"),
    describeTimeLeft("white", secondsLeft(clocks, "white")),
    describeTimeLeft("black", secondsLeft(clocks, "black")),
  );
}

function describeTimeLeft(color: Side, left: number): string {
  const side = sideArg(color);
  if (left <= 0) return t("gamepage-clock-no-time", { side });
  if (left < 1) return t("gamepage-clock-under-a-second", { side });
  const [minutes, seconds] = [Math.floor(left / 60), Math.floor(left) % 60];
  const amounts: Message[] = [];
  if (minutes) amounts.push({ key: "gamepage-clock-minutes", args: { count: minutes } });
  if (seconds) amounts.push({ key: "gamepage-clock-seconds", args: { count: seconds } });
  return t("gamepage-clock-time-left", { side, amounts });
}
