import { useEffect, useState } from "preact/hooks";
import type { PlayedMove } from "../api/types";
import { describeMove } from "../panel/describeMove";
import { announce } from "../ui/announce";

export const STEP_MS = 1000;
/** How long the marks stay on the board, to be read with the text, before the proof is played. */
export const READING_MS = 2500;

interface Playback {
  key: string;
  /** How many moves of the proof are on the board. Without it, the move in question is. */
  step?: number;
  playing: boolean;
}

/**
 * Plays the line that proves an answer, from step `first`. It starts afresh when `key` changes, and
 * stepping by hand stops it.
 */
export function useProof(key: string, line: PlayedMove[], first: number, delay = READING_MS) {
  const [kept, setPlayback] = useState<Playback>();
  const { step, playing } = kept?.key === key ? kept : { step: undefined, playing: true };
  const next = step === undefined ? first : step + 1;
  const isPlaying = playing && line.length > 0 && next <= line.length;

  function show(wanted: number, playing = false) {
    const step = Math.min(Math.max(wanted, 0), line.length);
    setPlayback({ key, step, playing });
    if (step > 0) announce(describeMove(line[step - 1]));
  }

  // Coming back to the same question later plays its proof again.
  useEffect(() => () => setPlayback(undefined), [key]);
  useEffect(() => {
    if (!isPlaying) return;
    const timer = setTimeout(() => show(next, true), step === undefined ? delay : STEP_MS);
    return () => clearTimeout(timer);
  }, [key, step, isPlaying]);

  return { step, isPlaying, isByHand: !playing, show, replay: () => show(first - 1, true) };
}
