import { useEffect, useState } from "preact/hooks";
import { useHistoryState } from "../study/useHistoryState";
import { playSound } from "../ui/sound";
import { type Puzzle, sendAnswers } from "./api";

const PAUSE_MS = 600;

/** A puzzle as far as it has been solved. `answers` are the right ones so far. */
export function useSolving(first: Puzzle) {
  // The server stores a half-solved puzzle. The history adds the last verdict, and keeps a solved
  // puzzle solved for whoever comes Back from exploring it.
  const [puzzle, setPuzzle] = useHistoryState(
    first,
    (kept) => kept.history.length >= first.history.length,
  );
  const { answers } = puzzle;

  // The opponent's move is held back for a moment, so that it is seen to be made.
  const [held, setHeld] = useState(puzzle.history.length > 0 && !puzzle.verdict);
  useEffect(() => {
    if (!held) return;
    const timer = setTimeout(() => setHeld(false), PAUSE_MS);
    return () => clearTimeout(timer);
  }, [held]);

  async function answer(text: string) {
    const next = await sendAnswers(first.id, [...answers, text]);
    const good = Boolean(next.verdict?.good);
    if (next.solved) playSound("end");
    setHeld(good && !next.solved);
    setPuzzle(next);
  }

  const again = () => setPuzzle({ ...puzzle, verdict: null });
  const wrong = puzzle.verdict?.good === false ? puzzle.verdict : undefined;
  return { puzzle, answers, wrong, held, answer, again };
}
