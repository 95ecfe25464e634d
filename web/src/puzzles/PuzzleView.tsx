import { ArrowRight, Lightbulb, RotateCcw, ScanSearch, Telescope, Undo2 } from "lucide-preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { useLocation } from "preact-iso/router";
import { useLoaded } from "../api/useLoaded";
import { describeMove } from "../panel/describeMove";
import { useHint } from "../panel/useHint";
import { ActionButton } from "../study/ActionButton";
import { StudyView } from "../study/StudyView";
import { useMoveSubmission } from "../study/useMoveSubmission";
import { useOrientation } from "../study/useOrientation";
import { useStudyNotices } from "../study/useStudyNotices";
import { remarkOnVerdict } from "../study/verdict";
import { announce } from "../ui/announce";
import type { Remark } from "../ui/SpeechBubble";
import { analysisUrl, nextPuzzleUrl, reviewUrl } from "../ui/urls";
import { fetchPractice, fetchPuzzleHints, type Puzzle } from "./api";
import { useSolving } from "./useSolving";

export function PuzzleView({ first }: { first: Puzzle }) {
  const { puzzle, answers, wrong, held, answer, again } = useSolving(first);
  const { solved, chess960 } = puzzle;
  const { theme } = useLocation().query;
  const practice = useLoaded(fetchPractice, puzzle.verdict).data;
  const orientation = useOrientation(first.side);

  const history = wrong ? [...puzzle.history, wrong.move] : puzzle.history;
  const [browsed, browse] = useState<number>();
  const current = browsed === undefined;
  const ply = browsed ?? history.length - Number(held);
  const open = current && !wrong && !solved;

  const notices = useStudyNotices(browsed ?? history.length);
  const hint = useHint(answers.length, () => fetchPuzzleHints(first.id, answers), notices);
  const { pending, attempt } = useMoveSubmission(notices, answer);
  const remark = remarkOn(puzzle);
  useEffect(() => announce(`${remark.title}. ${remark.text}`), [puzzle]);

  function goTo(wanted: number) {
    const next = Math.min(Math.max(wanted, 0), history.length);
    if (wrong) return next < history.length && again();
    browse(next === history.length ? undefined : next);
    announce(describeMove(history[next - 1]));
  }

  const buttons = (
    <>
      {open && <ActionButton icon={Lightbulb} label="Hint" repeats onClick={hint} />}
      {wrong && <ActionButton primary icon={RotateCcw} label="Try again" onClick={again} />}
      {!current && !solved && (
        <ActionButton
          primary
          icon={Undo2}
          label="Back to the puzzle"
          onClick={() => browse(undefined)}
        />
      )}
      <ActionButton
        primary={solved}
        icon={ArrowRight}
        label={solved ? "Next puzzle" : "Skip"}
        href={nextPuzzleUrl(theme, first.id)}
      />
    </>
  );
  return (
    <StudyView
      title={puzzle.origin ? "From your own game" : (practice?.themes[theme ?? ""] ?? "Puzzle")}
      back={{ href: "/puzzles", label: "Puzzles" }}
      {...{ orientation, notices, remark, buttons, solved }}
      frame={pending ?? history[ply - 1] ?? puzzle.start}
      marking={wrong && { ...wrong, tone: "warning" }}
      sheet={{ history, ply, goTo }}
      moving={open ? { legal: pending || held ? [] : puzzle.legal, chess960, attempt } : undefined}
      footer={solved && <Afterwards puzzle={puzzle} />}
    >
      <Facts puzzle={puzzle} rating={practice?.rating} />
    </StudyView>
  );
}

function remarkOn({ verdict, solved, history, task }: Puzzle): Remark {
  const last = history.length ? `${describeMove(history.at(-1))} ` : "";
  if (!verdict) return { title: "Your move", text: last + task };
  const remark = remarkOnVerdict(verdict, solved ? "Solved" : "Good move");
  return verdict.good && !solved ? { ...remark, text: `${last}${verdict.text}` } : remark;
}

/** The puzzle's difficulty beside the player's own rating, and what the puzzle did to that. */
function Facts({ puzzle, rating }: { puzzle: Puzzle; rating?: number }) {
  const before = useRef(rating);
  before.current ??= rating;
  const gain = (rating ?? 0) - (before.current ?? 0);
  // Beside "Solved", a loss needs its reason.
  const why = puzzle.solved && gain < 0 ? " for the first try" : "";
  const change = rating && gain ? ` (${gain > 0 ? "+" : "−"}${Math.abs(gain)}${why})` : "";
  const facts = puzzle.origin
    ? ["You went wrong in this position"]
    : [`Difficulty ${puzzle.rating}`, rating && `Your rating ${rating}${change}`];
  return (
    <small class="puzzle-facts">{[...facts, ...puzzle.themes].filter(Boolean).join(" · ")}</small>
  );
}

function Afterwards({ puzzle: { start, history, chess960, side, origin } }: { puzzle: Puzzle }) {
  const line = { fen: start.fen, chess960, moves: history.map((move) => move.uci) };
  return (
    <div class="button-row">
      <ActionButton
        icon={Telescope}
        label="Explore"
        href={analysisUrl({ ...line, bottom: side })}
      />
      {origin && (
        <ActionButton
          icon={ScanSearch}
          label="See the game"
          href={reviewUrl(origin.game_id, origin.ply)}
        />
      )}
    </div>
  );
}
