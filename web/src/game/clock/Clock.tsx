import { useEffect, useState } from "preact/hooks";
import type { Side } from "../../api/types";
import { sideArg, t } from "../../messages/translate";
import { announce } from "../../ui/announce";
import { playSound } from "../../ui/sound";
import { type Clocks, formatClock, isFrozen, LOW_SECONDS, secondsLeft } from "./clockReading";

const TICK_MS = 50;

/** One side's clock. If it is the player's `own`, it warns them at ten seconds. */
export function Clock({ clocks, side, own }: { clocks: Clocks; side: Side; own: boolean }) {
  const [, redraw] = useState("");
  const running = clocks.running === side;
  const seconds = secondsLeft(clocks, side);

  useEffect(() => {
    if (!running) return;
    let before = seconds;
    const timer = setInterval(() => {
      const now = secondsLeft(clocks, side);
      if (own && before >= LOW_SECONDS && now < LOW_SECONDS) {
        playSound("low");
        announce(t("gamepage-clock-ten-seconds", { side: sideArg(side) }));
      }
      before = now;
      redraw(formatClock(now));
    }, TICK_MS);
    return () => clearInterval(timer);
  }, [clocks, side]);

  const states = `${running ? " running" : ""}${seconds < LOW_SECONDS ? " low" : ""}`;
  return (
    <span
      class={isFrozen(clocks) ? "clock frozen" : `clock${states}`}
      role="timer"
      aria-label={t("gamepage-clock-label", { side: sideArg(side) })}
      title={isFrozen(clocks) ? t("gamepage-clock-frozen") : undefined}
    >
      {formatClock(seconds)}
    </span>
  );
}
