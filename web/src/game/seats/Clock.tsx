import { useEffect, useState } from "preact/hooks";
import type { Side } from "../../api/types";
import { SIDE_NAMES } from "../../board/pieces";
import { announce } from "../../ui/announce";
import { counted } from "../../ui/counted";
import { playSound } from "../../ui/sound";
import { type Clocks, isHeld, secondsLeft } from "../live/clockReading";

const LOW = 10;
const TICK_MS = 50;
const HELD = "Kibitz isn't answering, so these are the last times that it gave.";

function face(seconds: number): string {
  const whole = Math.floor(seconds);
  const two = (number: number) => String(number % 60).padStart(2, "0");
  const minutes = Math.floor(whole / 60);
  if (minutes >= 60) return `${Math.floor(minutes / 60)}:${two(minutes)}:${two(whole)}`;
  return `${minutes}:${two(whole)}${seconds < LOW ? `.${Math.floor(seconds * 10) % 10}` : ""}`;
}

export function describeClocks(clocks: Clocks | null): string {
  if (!clocks) return "This game has no clock.";
  const read = (side: Side) => {
    const left = secondsLeft(clocks, side);
    if (left > 0 && left < 1) return `${SIDE_NAMES[side]} has less than a second.`;
    const whole = Math.floor(left);
    const [minutes, seconds] = [Math.floor(whole / 60), whole % 60];
    const parts = [minutes && counted(minutes, "minute"), seconds && counted(seconds, "second")];
    return `${SIDE_NAMES[side]} has ${parts.filter(Boolean).join(" and ") || "no time left"}.`;
  };
  return [isHeld(clocks) && HELD, read("white"), read("black")].filter(Boolean).join(" ");
}

export function Clock({ clocks, side, own }: { clocks: Clocks; side: Side; own: boolean }) {
  const [, redraw] = useState("");
  const running = clocks.running === side;
  const seconds = secondsLeft(clocks, side);

  useEffect(() => {
    if (!running) return;
    let before = seconds;
    const timer = setInterval(() => {
      const now = secondsLeft(clocks, side);
      if (own && before >= LOW && now < LOW) {
        playSound("low");
        announce(`${SIDE_NAMES[side]} has ten seconds left.`);
      }
      before = now;
      redraw(face(now));
    }, TICK_MS);
    return () => clearInterval(timer);
  }, [clocks, side]);

  const states = `${running ? " running" : ""}${seconds < LOW ? " low" : ""}`;
  return (
    <span
      class={isHeld(clocks) ? "clock held" : `clock${states}`}
      role="timer"
      aria-label={`${SIDE_NAMES[side]}'s clock`}
      title={isHeld(clocks) ? HELD : undefined}
    >
      {face(seconds)}
    </span>
  );
}
