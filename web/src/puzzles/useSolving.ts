import { useEffect, useState } from "preact/hooks";
import { describeMove } from "../panel/describeMove";
import { useHistoryState } from "../study/useHistoryState";
import { announce } from "../ui/announce";
import { playSound } from "../ui/sound";
import { type Puzzle, sendAnswers } from "./api";

export const REPLY_DELAY_MS = 600;

/**
 * Tracks the solving of a puzzle: sends the answers, and decides which position is shown. Unless
 * it `restores`, it always starts from `initial`.
 */
export function useSolving(initial: Puzzle, { send = sendAnswers, restores = true } = {}) {
  // The server stores a half-solved puzzle. The history adds the last verdict, and keeps a solved
  // puzzle solved for whoever comes Back from exploring it.
  const [puzzle, setPuzzle] = useHistoryState(
    initial,
    (kept) => restores && kept.history.length >= initial.history.length,
  );
  const [browsedPly, setBrowsedPly] = useState<number>();

  // The opponent's move is shown a moment late, so that the player sees it being made.
  const [isReplyDelayed, setReplyDelayed] = useState(puzzle.history.length > 0 && !puzzle.verdict);
  useEffect(() => {
    if (!isReplyDelayed) return;
    const timer = setTimeout(() => setReplyDelayed(false), REPLY_DELAY_MS);
    return () => clearTimeout(timer);
  }, [isReplyDelayed]);

  const wrong = puzzle.verdict?.good === false ? puzzle.verdict : undefined;
  const history = wrong ? [...puzzle.history, wrong.move] : puzzle.history;

  async function answer(move: string) {
    const next = await send(initial.id, [...puzzle.answers, move]);
    if (next.solved) playSound("end");
    setReplyDelayed(Boolean(next.verdict?.good) && !next.solved);
    setPuzzle(next);
  }

  const tryAgain = () => setPuzzle({ ...puzzle, verdict: null });

  /** Shows an earlier or later position. Stepping back from a wrong answer takes it back. */
  function goTo(wanted: number) {
    const ply = Math.min(Math.max(wanted, 0), history.length);
    if (wrong) {
      if (ply < history.length) tryAgain();
      return;
    }
    setBrowsedPly(ply === history.length ? undefined : ply);
    announce(describeMove(history[ply - 1]));
  }

  return {
    puzzle,
    /** The verdict on a wrong answer, while that is on the board. */
    wrong,
    /** The moves so far, including such a wrong answer. */
    history,
    ply: browsedPly ?? history.length - Number(isReplyDelayed),
    /** Set while the player looks at an earlier position. */
    browsedPly,
    isReplyDelayed,
    awaitsAnswer: browsedPly === undefined && !wrong && !puzzle.solved,
    answer,
    tryAgain,
    goTo,
    stopBrowsing: () => setBrowsedPly(undefined),
  };
}
