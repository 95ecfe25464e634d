import { useEffect, useRef, useState } from "preact/hooks";
import { asApiError } from "../api/client";
import type { LegalMove } from "../api/types";
import { announce } from "../ui/announce";
import { playSound } from "../ui/sound";
import { type Attempt, sendEntries } from "./api";
import { describeAttempt } from "./remarks";

export type Judge = ReturnType<typeof useAttempt>;

function newRun() {
  const seed = Math.floor(Math.random() * 2 ** 32);
  return { seed, entries: [] as string[], began: performance.now(), over: false };
}

/** One exercise. Entries go to the server one at a time, each with all that came before it. */
export function useAttempt(lesson: string, number: number, onOver: () => void) {
  const [run, setRun] = useState(newRun);
  const [attempt, setAttempt] = useState<Attempt>();
  const [pending, setPending] = useState<LegalMove>();
  const [problem, setProblem] = useState<string>();
  const queue = useRef<Promise<unknown>>(Promise.resolve());
  const seconds = () => (performance.now() - run.began) / 1000;

  async function send(more: string[]): Promise<boolean> {
    if (run.over) return false;
    const entries = [...run.entries, ...more];
    try {
      const body = { entries, seed: run.seed, seconds: seconds() };
      const answer = await sendEntries(lesson, number, body);
      if (answer.remark?.verdict !== "unclear") run.entries = entries;
      receive(answer);
      return answer.remark?.verdict === "onward" || answer.remark?.verdict === "solved";
    } catch (error) {
      setProblem(asApiError(error).message);
      return false;
    } finally {
      setPending(undefined);
    }
  }

  function receive(answer: Attempt) {
    run.over = answer.stars !== null;
    setAttempt(answer);
    setProblem(undefined);
    announce(describeAttempt(answer));
    if (answer.stars) playSound("end");
    if (run.over) onOver();
  }

  function enqueue(more: string[]): Promise<boolean> {
    const outcome = queue.current.then(() => send(more));
    queue.current = outcome.catch(reportError);
    return outcome;
  }

  useEffect(() => {
    enqueue([]);
  }, [run]);

  function play(move: LegalMove) {
    setPending(move);
    playSound(move.captured ? "capture" : "move");
    enqueue([move.uci]);
  }

  return {
    attempt,
    /** A legal move that is shown, though the server has not judged it yet. */
    pending,
    problem,
    seconds,
    play,
    /** Tells whether the answer was accepted. */
    enter: (text: string) => enqueue([text]),
    /** Goes from a remark back to the scene. */
    dismiss: () => setAttempt((now) => now && { ...now, remark: null }),
    restart: () => setRun(newRun()),
    startClock: () => {
      run.began = performance.now();
    },
  };
}
