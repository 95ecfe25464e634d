import { useEffect, useState } from "preact/hooks";
import { asApiError } from "../api/client";
import type { LegalMove } from "../api/types";
import { t } from "../messages/translate";
import { announce } from "../ui/announce";
import { playSound } from "../ui/sound";
import { type Attempt, inOrder, restartExercise, saveDraft, sendEntries } from "./api";
import { describeAttempt, describeResumed } from "./feedback";

export type AttemptControl = ReturnType<typeof useAttempt>;

/** What the next request builds on. It changes between renders, so it is not state. */
interface Session {
  /** The attempt as the server last gave it. */
  latest?: Attempt;
  marked: string[];
  /** The moment at which a drill's clock read zero, or undefined while it stands still. */
  clockStart?: number;
  /** How many entries the server has still to judge. */
  unjudged: number;
  /** Rises when the attempt is replaced, which cancels entries that were made for the old one. */
  generation: number;
  /** Whether `marked` has changed since it was stored. */
  unsaved: boolean;
}

/**
 * Loads the attempt at one exercise and sends its entries, which are answers or the word "hint".
 * The server stores each step, so a reload or another tab finds the attempt as it was left.
 */
export function useAttempt(lesson: string, number: number, onOver: () => void) {
  const [session] = useState<Session>({ marked: [], unjudged: 0, generation: 0, unsaved: false });
  const [attempt, setAttempt] = useState<Attempt>();
  const [marked, setMarked] = useState<string[]>([]);
  const [isClockRunning, setClockRunning] = useState(false);
  const [pending, setPending] = useState<LegalMove>();
  const [problem, setProblem] = useState<string>();

  const seconds = () =>
    session.clockStart === undefined
      ? (session.latest?.seconds ?? 0)
      : (performance.now() - session.clockStart) / 1000;
  const fail = (error: unknown) => setProblem(asApiError(error).message);

  function mark(squares: string[]) {
    session.marked = squares;
    setMarked(squares);
  }

  function receive(response: Attempt, describe = describeAttempt) {
    session.latest = response;
    setAttempt(response);
    setProblem(undefined);
    announce(describe(response));
    if (response.stars && !response.restored) playSound("end");
    if (response.stars !== null) onOver();
  }

  /** Puts the server's attempt in place of the page's own. */
  function adopt(response: Attempt) {
    session.generation += 1;
    session.clockStart = undefined;
    setClockRunning(false);
    const over = response.stars !== null;
    const answered = over && response.view.answer_type === "squares" && response.entries.at(-1);
    mark(answered ? (answered.match(/[a-h][1-8]/g) ?? []) : response.marked);
    // A refuted move would hide the position, and a drill's hint must wait for its clock.
    const hidden = !over && (response.feedback?.shown || response.view.seconds);
    receive(hidden ? { ...response, feedback: null } : response, describeResumed);
  }

  async function load() {
    const seed = Math.floor(Math.random() * 2 ** 32);
    adopt(await sendEntries(lesson, number, { entries: [], seed, seconds: 0 }));
  }

  async function send(entry: string): Promise<boolean> {
    if (!session.latest || session.latest.stars !== null) return false;
    const { seed, version } = session.latest;
    const entries = [...session.latest.entries, entry];
    const response = await sendEntries(lesson, number, {
      entries,
      seed,
      version,
      seconds: seconds(),
    });
    // If only the reply to an earlier request was lost, the stored entries are these very ones.
    if (response.restored && String(response.entries) !== String(entries)) {
      adopt(response);
      setProblem(t("course-changed-elsewhere"));
      return false;
    }
    receive(response);
    return response.feedback?.kind === "onward" || response.feedback?.kind === "solved";
  }

  /** Queues an entry, and resolves to whether it was accepted as a correct answer. */
  function enter(entry: string): Promise<boolean> {
    const { generation } = session;
    session.unjudged += 1;
    return inOrder(async () => {
      try {
        return generation === session.generation && (await send(entry));
      } catch (error) {
        fail(error);
        return false;
      } finally {
        session.unjudged -= 1;
        setPending(undefined);
      }
    });
  }

  /** Saves what no entry carries: the marked squares, and the time on a running clock. */
  async function save() {
    if (!session.latest || session.latest.stars !== null) return;
    if (!session.unsaved && session.clockStart === undefined) return;
    const { entries, seed, version } = session.latest;
    const { marked } = session;
    await saveDraft(lesson, number, { entries, seed, version, marked, seconds: seconds() });
    session.unsaved = marked !== session.marked;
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

  function toggleMark(square: string) {
    const had = session.marked.includes(square);
    mark(had ? session.marked.filter((other) => other !== square) : [...session.marked, square]);
    announce(t(had ? "course-unmarked" : "course-marked", { square }));
    session.unsaved = true;
    saveInOrder();
  }

  function startClock() {
    session.clockStart = performance.now() - 1000 * seconds();
    setClockRunning(true);
    saveInOrder();
  }

  return {
    attempt,
    marked,
    isClockRunning,
    /** A legal move that is shown, though the server has not judged it yet. */
    pending,
    problem,
    seconds,
    play,
    enter,
    /** Enters a tapped answer, unless it could only be for a step that is not yet shown. */
    choose: async (entry: string) => session.unjudged === 0 && enter(entry),
    toggleMark,
    startClock,
    dismissFeedback: () => setAttempt((now) => now && { ...now, feedback: null }),
    reload,
    restart: () => inOrder(() => restartExercise(lesson, number).then(load)).catch(fail),
  };
}
