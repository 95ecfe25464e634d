import { useEffect, useState } from "preact/hooks";
import { asApiError } from "../api/client";
import type { LegalMove } from "../api/types";
import { announce } from "../ui/announce";
import { playSound } from "../ui/sound";
import { type Attempt, inOrder, restartExercise, saveDraft, sendEntries } from "./api";
import { describeAttempt, describeResumed } from "./remarks";

const OVERTAKEN = "That did not count, since this had changed elsewhere. Here it is as it stands.";

export type Judge = ReturnType<typeof useAttempt>;

/** What the next request builds on. It changes between renders, so it is not state. */
interface Run {
  latest?: Attempt;
  marked: string[];
  /** When a drill's clock would have shown zero. It is undefined while the clock stands still. */
  zero?: number;
  /** How many entries the server has still to judge. */
  unjudged: number;
  /** Rises when the attempt is replaced, which cancels entries that were made for the old one. */
  generation: number;
  unsaved: boolean;
}

/** One exercise. The server stores each step, so it is found again as it was left. */
export function useAttempt(lesson: string, number: number, onOver: () => void) {
  const [run] = useState<Run>({ marked: [], unjudged: 0, generation: 0, unsaved: false });
  const [attempt, setAttempt] = useState<Attempt>();
  const [marked, setMarked] = useState<string[]>([]);
  const [running, setRunning] = useState(false);
  const [pending, setPending] = useState<LegalMove>();
  const [problem, setProblem] = useState<string>();

  const seconds = () =>
    run.zero === undefined ? (run.latest?.seconds ?? 0) : (performance.now() - run.zero) / 1000;
  const fail = (error: unknown) => setProblem(asApiError(error).message);

  function mark(squares: string[]) {
    run.marked = squares;
    setMarked(squares);
  }

  function receive(answer: Attempt, describe = describeAttempt) {
    run.latest = answer;
    setAttempt(answer);
    setProblem(undefined);
    announce(describe(answer));
    if (answer.stars && !answer.restored) playSound("end");
    if (answer.stars !== null) onOver();
  }

  /** Puts the server's attempt in place of the page's own. */
  function adopt(answer: Attempt) {
    run.generation += 1;
    run.zero = undefined;
    setRunning(false);
    const over = answer.stars !== null;
    const answered = over && answer.scene.asks === "squares" && answer.entries.at(-1);
    mark(answered ? (answered.match(/[a-h][1-8]/g) ?? []) : answer.marked);
    // A refuted move would hide the position, and a drill's hint must wait for its clock.
    const hidden = !over && (answer.remark?.shown || answer.scene.seconds);
    receive(hidden ? { ...answer, remark: null } : answer, describeResumed);
  }

  async function load() {
    const seed = Math.floor(Math.random() * 2 ** 32);
    adopt(await sendEntries(lesson, number, { entries: [], seed, seconds: 0 }));
  }

  async function send(entry: string): Promise<boolean> {
    if (!run.latest || run.latest.stars !== null) return false;
    const { seed, version } = run.latest;
    const entries = [...run.latest.entries, entry];
    const answer = await sendEntries(lesson, number, {
      entries,
      seed,
      version,
      seconds: seconds(),
    });
    // If only the reply to an earlier request was lost, the stored entries are these very ones.
    if (answer.restored && String(answer.entries) !== String(entries)) {
      adopt(answer);
      setProblem(OVERTAKEN);
      return false;
    }
    receive(answer);
    return answer.remark?.verdict === "onward" || answer.remark?.verdict === "solved";
  }

  /** Tells whether the answer was accepted. */
  function enter(entry: string): Promise<boolean> {
    const { generation } = run;
    run.unjudged += 1;
    return inOrder(async () => {
      try {
        return generation === run.generation && (await send(entry));
      } catch (error) {
        fail(error);
        return false;
      } finally {
        run.unjudged -= 1;
        setPending(undefined);
      }
    });
  }

  /** Saves what no entry carries: the marked squares, and the time on a running clock. */
  async function save() {
    if (!run.latest || run.latest.stars !== null) return;
    if (!run.unsaved && run.zero === undefined) return;
    const { entries, seed, version } = run.latest;
    const { marked } = run;
    await saveDraft(lesson, number, { entries, seed, version, marked, seconds: seconds() });
    run.unsaved = marked !== run.marked;
  }

  const saveInOrder = () => inOrder(save).catch(fail);
  const reload = () => inOrder(load).catch(fail);

  useEffect(() => {
    // A page that is closing cannot wait for its turn.
    const saveAtOnce = () => save().catch(fail);
    reload();
    addEventListener("pagehide", saveAtOnce);
    // A phone discards a hidden page without a further event.
    document.addEventListener("visibilitychange", saveAtOnce);
    return () => {
      removeEventListener("pagehide", saveAtOnce);
      document.removeEventListener("visibilitychange", saveAtOnce);
      saveInOrder();
    };
  }, []);

  function play(move: LegalMove) {
    setPending(move);
    playSound(move.captured ? "capture" : "move");
    enter(move.uci);
  }

  function toggle(square: string) {
    const had = run.marked.includes(square);
    mark(had ? run.marked.filter((other) => other !== square) : [...run.marked, square]);
    announce(`${square} ${had ? "unmarked" : "marked"}.`);
    run.unsaved = true;
    saveInOrder();
  }

  function startClock() {
    run.zero = performance.now() - 1000 * seconds();
    setRunning(true);
    saveInOrder();
  }

  return {
    attempt,
    marked,
    /** Whether a drill's clock runs. */
    running,
    /** A legal move that is shown, though the server has not judged it yet. */
    pending,
    problem,
    seconds,
    play,
    enter,
    /** Enters a tapped answer, unless it could only be for a step that is not yet shown. */
    choose: async (entry: string) => run.unjudged === 0 && enter(entry),
    toggle,
    startClock,
    /** Goes from a remark back to the scene. */
    dismiss: () => setAttempt((now) => now && { ...now, remark: null }),
    reload,
    restart: () => inOrder(() => restartExercise(lesson, number).then(load)).catch(fail),
  };
}
