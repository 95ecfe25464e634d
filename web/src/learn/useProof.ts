import { useEffect, useState } from "preact/hooks";
import type { Attempt } from "./api";

const MOVE_MS = 1000;

/** Plays the line that refutes a wrong move, when asked. Until then, `picture` is undefined. */
export function useProof(feedback: Attempt["feedback"]) {
  const [played, setPlayed] = useState({ feedback, count: 0 });
  const proof = feedback?.proof ?? [];
  const count = played.feedback === feedback ? played.count : 0;
  useEffect(() => {
    if (count === 0 || count >= proof.length) return;
    const timer = setTimeout(() => setPlayed({ feedback, count: count + 1 }), MOVE_MS);
    return () => clearTimeout(timer);
  }, [feedback, count]);
  return {
    picture: proof[count - 1],
    play: proof.length > 0 ? () => setPlayed({ feedback, count: 1 }) : undefined,
  };
}
