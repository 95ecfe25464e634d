import { Cpu, Crosshair, Pencil, Play } from "lucide-preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import {
  type EngineLine,
  fetchLines,
  fetchMoveAnswer,
  type MoveAnswer,
  type Position,
} from "../api/analysis";
import type { PlayedMove, Side } from "../api/types";
import type { Marking } from "../board/Marks";
import { sideToMove } from "../board/pieces";
import { locale, paragraph, sideArg, t } from "../messages/translate";
import { describeMove, describeWithoutMate } from "../panel/describeMove";
import { ActionButton } from "../study/ActionButton";
import { StudyView } from "../study/StudyView";
import { useMoveSubmission } from "../study/useMoveSubmission";
import { useOrientation } from "../study/useOrientation";
import { useStudyNotices } from "../study/useStudyNotices";
import { announce } from "../ui/announce";
import type { Remark } from "../ui/SpeechBubble";
import { analysisUrl, replaceUrl, reviewUrl } from "../ui/urls";
import { hasProof, marksOnMove, remarkOnMove } from "./answers";
import { EvaluationBar } from "./EvaluationBar";
import type { Question } from "./question";
import { ThreatButton, useAsking } from "./useAsking";
import { useEngineAnswer } from "./useEngineAnswer";
import { usePosition } from "./usePosition";
import { useVariations } from "./useVariations";
import { VariationList } from "./VariationList";

const ATTACKERS_PROMPT = {
  title: t("analysis-attackers-title"),
  text: t("analysis-attackers-text"),
};

/** The player has read the verdict already when they ask for its proof. */
const PROOF_DELAY_MS = 300;

const ucis = (moves: PlayedMove[]) => moves.map((move) => move.uci);

interface Props {
  initial: Position;
  initialPly: number;
  bottom: Side;
  /** The id of the game whose review the back link leads to. */
  reviewId?: string;
}

/** The analysis board: the player moves both sides, and sees the engine's best lines. */
export function FreeBoard({ initial, initialPly, bottom, reviewId }: Props) {
  const { line, ply, branches, enter } = useVariations(initial.history, initialPly);
  const [isEngineOn, setEngineOn] = useState(initial.has_kings);
  const [showsAttackers, setShowsAttackers] = useState(false);
  const orientation = useOrientation(bottom);
  const notices = useStudyNotices(ply, Number(showsAttackers));

  const played = line.slice(0, ply);
  const frame = played.at(-1) ?? initial.start;
  const start = { fen: initial.start.fen, chess960: initial.chess960 };
  const request = { ...start, moves: ucis(played) };
  const { position, extend } = usePosition(initial, request);
  const { pending, attempt } = useMoveSubmission(notices, async (text) => show(await extend(text)));
  const engine = useEngineAnswer(isEngineOn ? request : undefined, fetchLines);
  const showsEngine = isEngineOn && !position?.ending;
  const best = engine.answer?.[0];
  const assessment = position?.ending?.text ?? engine.problem ?? (best && describeBest(best));
  useEffect(() => void (assessment && announce(assessment)), [assessment]);

  const reader = bottom;
  const explains = isEngineOn && ply > 0 && !showsAttackers;
  const explained = useEngineAnswer(explains ? { ...request, reader } : undefined, fetchMoveAnswer);
  // An ending speaks for itself, unless the move that brought it about was a mistake.
  const verdict = position?.ending && !explained.answer?.judgment ? undefined : explained.answer;
  useEffect(() => void (verdict?.judgment && announce(verdict.text)), [verdict]);
  const [question, setQuestion] = useState<Question>();
  const asking = useAsking({
    page: { start: initial.start, chess960: initial.chess960, history: line, ply },
    takesMoves: false,
    ...{ question, setQuestion, reader, notices },
    delay: question?.threat ? undefined : PROOF_DELAY_MS,
  });
  const showProof = () =>
    setQuestion({ from: ply - 1, tried: request.moves.slice(-1), threat: false });

  const url = analysisUrl({
    ...start,
    moves: ucis(line),
    ply,
    bottom: orientation.bottom,
    review: reviewId,
  });
  useLayoutEffect(() => replaceUrl(url), [url]);

  function show(moves: PlayedMove[], wanted = moves.length) {
    const next = Math.min(Math.max(wanted, 0), moves.length);
    enter(moves, next);
    announce(describeWithoutMate(moves[next - 1]));
  }

  function toggleAttackers() {
    setShowsAttackers(!showsAttackers);
    if (!showsAttackers) announce(ATTACKERS_PROMPT.text);
  }

  const engineRows = (engine.answer ?? []).map(({ pawns, mate, outcome, moves }) => ({
    label: outcome ? t("analysis-outcome", { outcome }) : scoreLabel(pawns, mate),
    moves,
    onClick: () => show([...played, ...moves], ply + 1),
  }));
  const branchRows = branches.map(({ moves, from }) => ({
    label: t("analysis-line-from-move", { number: moves[from]?.number ?? 0 }),
    moves: moves.slice(from),
    onClick: () => show(moves, from + 1),
  }));
  const buttons = (
    <>
      {initial.has_kings && (
        <ActionButton
          icon={Cpu}
          label={t("analysis-engine")}
          pressed={isEngineOn}
          onClick={() => setEngineOn(!isEngineOn)}
        />
      )}
      <ActionButton
        icon={Crosshair}
        label={t("analysis-attackers")}
        pressed={showsAttackers}
        onClick={toggleAttackers}
      />
      {initial.has_kings && <ThreatButton onClick={asking.askThreat} />}
    </>
  );
  const shownPosition = { ...start, fen: frame.fen, bottom: orientation.bottom };
  const footer = (
    <div class="button-row">
      <ActionButton
        icon={Pencil}
        label={t("editor-title")}
        href={analysisUrl(shownPosition, "/analysis/setup")}
      />
      {initial.has_kings && !position?.ending && (
        <ActionButton
          icon={Play}
          label={t("analysis-play-from-here")}
          href={analysisUrl(shownPosition, "/play")}
        />
      )}
    </div>
  );
  return (
    <StudyView
      title={t("analysis-title")}
      back={
        reviewId
          ? { href: reviewUrl(reviewId), label: t("analysis-back-to-review") }
          : { href: "/puzzles", label: t("analysis-back-to-puzzles") }
      }
      {...{ orientation, notices, buttons }}
      asking={showsAttackers}
      frame={pending ?? frame}
      marking={
        pending || showsAttackers
          ? undefined
          : verdict?.judgment
            ? marksOnMove(verdict)
            : markingOf(position, best)
      }
      overlay={
        showsEngine &&
        !engine.problem && <EvaluationBar chance={best?.chance} bottom={orientation.bottom} />
      }
      remark={
        showsAttackers
          ? ATTACKERS_PROMPT
          : withReason(remarkOn(frame.fen, played.at(-1), position), best, verdict)
      }
      inBubble={
        verdict &&
        hasProof(verdict) && (
          <ActionButton icon={Play} label={t("asking-show")} onClick={showProof} />
        )
      }
      sheet={{ history: line, ply, goTo: (wanted) => show(line, wanted) }}
      moving={{
        legal: pending ? [] : (position?.legal ?? []),
        chess960: initial.chess960,
        attempt,
      }}
      footer={footer}
      {...asking.view}
    >
      {showsEngine && !question && (
        <div class="engine-lines">
          <VariationList
            name={t("analysis-engine-lines")}
            rows={engineRows}
            note={engine.problem ?? best?.words ?? t("analysis-thinking")}
          />
        </div>
      )}
      {branchRows.length > 0 && !question && (
        <VariationList name={t("analysis-other-lines")} rows={branchRows} />
      )}
    </StudyView>
  );
}

/** Formats White's lead, such as "+1.3", or "-M2" for Black's mate in two. */
function scoreLabel(pawns: number | null, mate: number | null): string {
  if (mate !== null) {
    return t("analysis-mate-score", {
      winner: mate > 0 ? "white" : "black",
      moves: Math.abs(mate),
    });
  }
  return (pawns ?? 0).toLocaleString(locale, { signDisplay: "always", minimumFractionDigits: 1 });
}

function describeBest({ words, reason, moves: [move] }: EngineLine): string {
  return paragraph(
    words,
    reason?.text,
    move && t("analysis-engine-would-play", { move: move.words }),
  );
}

function remarkOn(fen: string, move?: PlayedMove, position?: Position): Remark {
  if (position?.ending) return { title: t("analysis-game-over"), text: position.ending.text };
  const opening = position?.opening && t("analysis-opening", { opening: position.opening });
  const side = sideArg(sideToMove(fen));
  const intro = t(position?.has_kings === false ? "analysis-no-kings" : "analysis-intro");
  const isStuck = position?.legal.length === 0 && t("analysis-no-move", { side });
  const text = paragraph(move ? describeMove(move) : intro, move && opening, isStuck);
  return { title: t("analysis-to-move", { side }), text };
}

/** Says why a small ending is won or drawn, unless the last move calls for a criticism. */
function withReason(plain: Remark, best?: EngineLine, verdict?: MoveAnswer): Remark {
  if (!best?.reason || verdict?.judgment) return withVerdict(plain, verdict);
  const { text, lesson } = best.reason;
  const link = { lesson: lesson ?? undefined, lessonLabel: t("review-focus-lesson") };
  return { ...plain, text: paragraph(best.words, text), ...link };
}

/** Adds the verdict on the last move to the plain remark, which a criticism replaces. */
function withVerdict(plain: Remark, verdict?: MoveAnswer): Remark {
  if (!verdict) return plain;
  const remark = remarkOnMove(verdict);
  return verdict.judgment ? remark : { ...plain, text: paragraph(plain.text, remark.text) };
}

/** Returns the marks that explain the game's ending, or else an arrow for the best move. */
function markingOf(position?: Position, best?: EngineLine): Marking | undefined {
  if (position?.ending) return { ...position.ending, tone: "warning" };
  const move = best?.moves[0];
  const squares = best?.reason?.squares ?? [];
  return move && { squares, arrows: [[move.from_square, move.to_square]], tone: "neutral" };
}
