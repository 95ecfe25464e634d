import { ArrowRight, Lightbulb, RotateCcw, ScanSearch, Telescope, Undo2 } from "lucide-preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { useLocation } from "preact-iso/router";
import { useLoaded } from "../api/useLoaded";
import { paragraph, t } from "../messages/translate";
import { describeMove } from "../panel/describeMove";
import { useHint } from "../panel/useHint";
import { ActionButton } from "../study/ActionButton";
import { StudyView } from "../study/StudyView";
import { useMoveSubmission } from "../study/useMoveSubmission";
import { useOrientation } from "../study/useOrientation";
import { useStudyNotices } from "../study/useStudyNotices";
import { announceRemark, remarkOnVerdict } from "../study/verdict";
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
  useEffect(() => announceRemark(remark), [puzzle]);

  function goTo(wanted: number) {
    const next = Math.min(Math.max(wanted, 0), history.length);
    if (wrong) return next < history.length && again();
    browse(next === history.length ? undefined : next);
    announce(describeMove(history[next - 1]));
  }

  const buttons = (
    <>
      {open && <ActionButton icon={Lightbulb} label={t("solving-hint")} repeats onClick={hint} />}
      {wrong && (
        <ActionButton primary icon={RotateCcw} label={t("solving-try-again")} onClick={again} />
      )}
      {!current && !solved && (
        <ActionButton
          primary
          icon={Undo2}
          label={t("solving-back")}
          onClick={() => browse(undefined)}
        />
      )}
      <ActionButton
        primary={solved}
        icon={ArrowRight}
        label={solved ? t("solving-next") : t("solving-skip")}
        href={nextPuzzleUrl(theme, first.id)}
      />
    </>
  );
  return (
    <StudyView
      title={
        puzzle.origin
          ? t("solving-title-own")
          : (practice?.themes[theme ?? ""] ?? t("solving-title"))
      }
      back={{ href: "/puzzles", label: t("practice-title") }}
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
  const last = history.length > 0 && describeMove(history.at(-1));
  if (!verdict) return { title: t("solving-your-move"), text: paragraph(last, task) };
  const remark = remarkOnVerdict(verdict, solved ? t("solving-solved") : t("solving-good-move"));
  return verdict.good && !solved ? { ...remark, text: paragraph(last, verdict.text) } : remark;
}

/** The puzzle's difficulty beside the player's own rating, and what the puzzle did to that. */
function Facts({ puzzle, rating }: { puzzle: Puzzle; rating?: number }) {
  const before = useRef(rating);
  before.current ??= rating;
  const gain = (rating ?? 0) - (before.current ?? 0);

  const facts = puzzle.origin
    ? [t("solving-own-mistake")]
    : [
        t("solving-difficulty", { rating: puzzle.rating ?? 0 }),
        rating && describeRating(rating, gain, puzzle.solved),
      ];
  return (
    <small class="puzzle-facts">{[...facts, ...puzzle.themes].filter(Boolean).join(" · ")}</small>
  );
}

function describeRating(rating: number, gain: number, solved: boolean): string {
  if (gain === 0) return t("solving-rating", { rating });
  if (gain > 0) return t("solving-rating-rose", { rating, points: gain });
  // Beside t("solving-solved"), a loss needs its reason.
  return t(solved ? "solving-rating-fell-earlier" : "solving-rating-fell", {
    rating,
    points: -gain,
  });
}

function Afterwards({ puzzle: { start, history, chess960, side, origin } }: { puzzle: Puzzle }) {
  const line = { fen: start.fen, chess960, moves: history.map((move) => move.uci) };
  return (
    <div class="button-row">
      <ActionButton
        icon={Telescope}
        label={t("analysis-explore")}
        href={analysisUrl({ ...line, bottom: side })}
      />
      {origin && (
        <ActionButton
          icon={ScanSearch}
          label={t("solving-see-game")}
          href={reviewUrl(origin.game_id, origin.ply)}
        />
      )}
    </div>
  );
}
