import {
  ArrowRight,
  CircleCheck,
  Hand,
  Lightbulb,
  RotateCcw,
  ScanSearch,
  Telescope,
  Undo2,
} from "lucide-preact";
import { useEffect, useRef } from "preact/hooks";
import { useLocation } from "preact-iso/router";
import { useQuestionInUrl } from "../analysis/question";
import { ThreatButton, useAsking } from "../analysis/useAsking";
import type { PlayedMove } from "../api/types";
import { useLoaded } from "../api/useLoaded";
import type { Marking } from "../board/Marks";
import { paragraph, t } from "../messages/translate";
import { describeMove } from "../panel/describeMove";
import { useHint } from "../panel/useHint";
import { ActionButton } from "../study/ActionButton";
import { StudyView } from "../study/StudyView";
import { useMoveSubmission } from "../study/useMoveSubmission";
import { useOrientation } from "../study/useOrientation";
import { useStudyNotices } from "../study/useStudyNotices";
import { announceRemark, remarkOnVerdict } from "../study/verdict";
import type { Remark } from "../ui/SpeechBubble";
import { analysisUrl, gamePuzzlesUrl, nextPuzzleUrl, reviewUrl } from "../ui/urls";
import { fetchPractice, fetchPuzzleHints, type Puzzle } from "./api";
import { useSolving } from "./useSolving";

/** Shows the board, the task and the buttons of one puzzle. */
export function PuzzleView({ initial }: { initial: Puzzle }) {
  const solving = useSolving(initial);
  const { puzzle, wrong, history, ply, browsedPly, awaitsAnswer, goTo } = solving;
  const { answers, solved, chess960 } = puzzle;
  const { theme, game } = useLocation().query;
  const practice = useLoaded(fetchPractice, puzzle.verdict).data;
  const orientation = useOrientation(initial.side);

  const notices = useStudyNotices(browsedPly ?? history.length);
  const hint = useHint(answers.length, () => fetchPuzzleHints(initial.id, answers), notices);
  const { pending, attempt } = useMoveSubmission(notices, solving.answer);
  const remark =
    solved && browsedPly !== undefined ? remarkOnStep(history[ply - 1]) : remarkOn(puzzle);
  useEffect(() => announceRemark(remarkOn(puzzle)), [puzzle]);

  const { question, setQuestion } = useQuestionInUrl();
  const asking = useAsking({
    page: { start: puzzle.start, chess960, history, ply },
    takesMoves: solved,
    question: solved ? question : undefined,
    setQuestion,
    reader: initial.side,
    notices,
  });
  const isMate = history[ply - 1]?.san.endsWith("#");

  const legal = pending || solving.isReplyDelayed ? [] : puzzle.legal;
  const buttons = (
    <>
      {awaitsAnswer && <ActionButton icon={Lightbulb} label={t("solving-hint")} onClick={hint} />}
      {wrong && (
        <ActionButton
          primary
          icon={RotateCcw}
          label={t("solving-try-again")}
          onClick={solving.tryAgain}
        />
      )}
      {browsedPly !== undefined && !solved && (
        <ActionButton
          primary
          icon={Undo2}
          label={t("solving-back")}
          onClick={solving.stopBrowsing}
        />
      )}
      <ActionButton
        primary={solved}
        icon={ArrowRight}
        label={solved ? t("solving-next") : t("solving-skip")}
        href={game ? gamePuzzlesUrl(game, initial.id) : nextPuzzleUrl(theme, initial.id)}
      />
      {solved && (
        <ActionButton
          icon={Hand}
          label={t("asking-other-moves")}
          onClick={() => goTo(history.length - (2 * answers.length - 1))}
        />
      )}
      {solved && ply > 0 && !isMate && <ThreatButton onClick={asking.askThreat} />}
    </>
  );
  return (
    <StudyView
      title={
        puzzle.origin
          ? t("solving-title-own")
          : (practice?.themes[theme ?? ""] ?? t("solving-title"))
      }
      back={
        game
          ? { href: reviewUrl(game), label: t("review-page-title") }
          : { href: "/puzzles", label: t("practice-title") }
      }
      {...{ orientation, notices, remark, buttons, solved }}
      frame={pending ?? history[ply - 1] ?? puzzle.start}
      marking={browsedPly === undefined ? markingOf(puzzle) : undefined}
      sheet={{ history, ply, goTo }}
      moving={awaitsAnswer ? { legal, chess960, attempt } : undefined}
      footer={solved && <SolvedButtons puzzle={puzzle} />}
      {...asking.view}
    >
      <PuzzleFacts puzzle={puzzle} rating={practice?.rating} />
    </StudyView>
  );
}

export function remarkOn({ verdict, solved, history, task }: Puzzle): Remark {
  const last = history.length > 0 && describeMove(history.at(-1));
  if (!verdict) return { title: t("solving-your-move"), text: paragraph(last, task) };
  const remark = remarkOnVerdict(verdict, solved ? t("solving-solved") : t("solving-good-move"));
  return verdict.good && !solved ? { ...remark, text: paragraph(last, verdict.text) } : remark;
}

/** What is said of a solved puzzle is about its last position, so an earlier one has its own. */
function remarkOnStep(move?: PlayedMove): Remark {
  return {
    icon: CircleCheck,
    title: t("solving-solved"),
    text: paragraph(describeMove(move), t("asking-invitation")),
  };
}

export function markingOf({ verdict }: Puzzle): Marking | undefined {
  return verdict ? { ...verdict, tone: verdict.good ? "neutral" : "warning" } : undefined;
}

/** Shows the puzzle's difficulty and themes, and the player's rating with its change. */
function PuzzleFacts({ puzzle, rating }: { puzzle: Puzzle; rating?: number }) {
  const before = useRef(rating);
  before.current ??= rating;
  const gain = (rating ?? 0) - (before.current ?? 0);

  const facts = puzzle.origin
    ? [puzzle.goal === "punish" ? t("solving-own-mistake-punished") : t("solving-own-mistake")]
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

function SolvedButtons({ puzzle: { start, history, chess960, side, origin } }: { puzzle: Puzzle }) {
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
