import { CircleAlert, Crosshair, Hand, Play, ScanSearch, Undo2 } from "lucide-preact";
import { useEffect, useRef } from "preact/hooks";
import { fetchMoveAnswer, fetchPosition, fetchThreat, type Line } from "../api/analysis";
import type { Frame, PlayedMove, Side } from "../api/types";
import { useLoaded } from "../api/useLoaded";
import type { Marking } from "../board/Marks";
import { t } from "../messages/translate";
import type { Notices } from "../panel/useNotice";
import { ActionButton } from "../study/ActionButton";
import { useMoveSubmission } from "../study/useMoveSubmission";
import { useStudyNotices } from "../study/useStudyNotices";
import { announceRemark } from "../study/verdict";
import type { Remark } from "../ui/SpeechBubble";
import { marksOnMove, remarkOnMove, remarkOnThreat } from "./answers";
import type { Question } from "./question";
import { useEngineAnswer } from "./useEngineAnswer";
import { useProof } from "./useProof";

const THINKING = {
  icon: ScanSearch,
  title: t("asking-thinking-title"),
  text: t("asking-thinking"),
};
const INVITATION = { icon: Hand, title: t("asking-try-title"), text: t("asking-try") };

interface Options {
  /** The page's own moves, of which `ply` are on its board. */
  page: { start: Frame; chess960: boolean; history: PlayedMove[]; ply: number };
  /** Whether a move on the page's own board asks about that move. */
  takesMoves: boolean;
  question?: Question;
  setQuestion(question?: Question): void;
  /** The side that is addressed as "you". */
  reader: Side;
  notices: Notices;
  /** How long the answer is shown before its proof is played, in milliseconds. */
  delay?: number;
}

/**
 * Lets the player try any move on a StudyView, and ask what a move threatens. Returns the props
 * that replace the page's own, which while a question is open are nearly all of them.
 */
export function useAsking(options: Options) {
  const { page, question, setQuestion, reader } = options;
  const { chess960 } = page;
  const from = Math.min(question?.from ?? page.ply, page.history.length);
  const tried = question?.tried ?? [];
  const ownMoves = page.history.slice(0, from).map((move) => move.uci);
  const lineOf = (moves: string[]) => ({
    fen: page.start.fen,
    chess960,
    moves: [...ownMoves, ...moves],
  });

  const line = question && lineOf(tried);
  const { history, remember } = useHistory(line);
  const played = history ?? page.history.slice(0, from);
  const asked = played.at(-1);
  const answer = useAnswer(line, question?.threat ?? false, reader);
  const key = JSON.stringify(question) ?? "";
  const proof = useProof(key, history ? answer.line : [], answer.firstStep, options.delay);
  const { step } = proof;

  // A threat's line goes on from the move in question, and any other line starts before it.
  const origin = played.at(question?.threat ? -1 : -2);
  const lastShown = step === undefined ? asked : (answer.line[step - 1] ?? origin);
  const frame = lastShown ?? page.start;
  const proofMoves = answer.line.slice(0, step).map((move) => move.uci);
  const isOnProof = step !== undefined && !question?.threat;
  const shownMoves = isOnProof ? [...tried.slice(0, -1), ...proofMoves] : tried;
  const canMove = question ? !(question.threat && step) : options.takesMoves;
  const legal = useLegalMoves(canMove && !proof.isPlaying ? frame.fen : undefined, chess960);

  const ownNotices = useStudyNotices(step ?? -1, key);
  const notices = question ? ownNotices : options.notices;
  const { pending, attempt } = useMoveSubmission(notices, async (text) => {
    const reached = (await fetchPosition(lineOf([...shownMoves, text]))).history;
    remember(reached);
    setQuestion({ from, tried: reached.slice(from).map((move) => move.uci), threat: false });
  });
  const moving = { legal: pending ? [] : legal, chess960, attempt };
  // The proof plays by itself, and "that move" stays the one that the answer speaks of.
  const askThreat = () =>
    setQuestion({ from, tried: proof.isByHand ? shownMoves : tried, threat: true });
  useEffect(() => answer.remark && announceRemark(answer.remark), [answer.remark?.text, key]);
  if (!question) {
    const view = options.takesMoves ? { moving, ...(pending && { frame: pending }) } : {};
    return { view, askThreat };
  }

  const isInviting = isOnProof && step === 0 && !proof.isPlaying;
  const isMate = (proof.isByHand ? lastShown : asked)?.san.endsWith("#");
  const showsProof = answer.line.length > 0 && (step !== undefined || !answer.instead);
  const listed = showsProof ? answer.line : question.threat ? [] : played.slice(-1);
  const buttons = (
    <>
      <ActionButton primary icon={Undo2} label={t("asking-back")} onClick={() => setQuestion()} />
      {!question.threat && (
        <ActionButton label={t("asking-another")} onClick={() => proof.show(0)} />
      )}
      <ActionButton icon={Play} label={t("review-variation-replay")} onClick={proof.replay} />
      {!question.threat && !isMate && <ThreatButton onClick={askThreat} />}
    </>
  );
  const view = {
    ...(tried.length > 0 && { title: t("asking-title") }),
    notices,
    buttons,
    frame: pending ?? frame,
    marking: pending || frame.fen !== asked?.fen ? undefined : answer.marking,
    remark: isInviting ? INVITATION : (answer.remark ?? THINKING),
    sheet: { history: listed, ply: step ?? Number(!question.threat), goTo: proof.show },
    moving: { ...moving, attempt: canMove ? attempt : async () => false },
    overlay: undefined,
    inBubble: undefined,
    solved: false,
    asking: false,
    footer: undefined,
  };
  return { view, askThreat };
}

export function ThreatButton({ onClick }: { onClick(): void }) {
  return <ActionButton icon={Crosshair} label={t("asking-threat")} onClick={onClick} />;
}

interface Answer {
  remark?: Remark;
  marking?: Marking;
  line: PlayedMove[];
  /** The first step of `line` that shows something new. */
  firstStep: number;
  instead?: boolean;
}

function useAnswer(line: Line | undefined, isThreat: boolean, reader: Side): Answer {
  const move = useEngineAnswer(isThreat ? undefined : line && { ...line, reader }, fetchMoveAnswer);
  const threat = useEngineAnswer(isThreat ? line : undefined, fetchThreat);
  if (move.answer) {
    const { line, instead } = move.answer;
    const [remark, marking] = [remarkOnMove(move.answer), marksOnMove(move.answer)];
    return { remark, marking, line, instead, firstStep: instead ? 1 : 2 };
  }
  if (threat.answer) {
    const marking: Marking = { ...threat.answer, tone: "warning" };
    return {
      remark: remarkOnThreat(threat.answer),
      marking,
      line: threat.answer.line,
      firstStep: 1,
    };
  }
  const text = move.problem ?? threat.problem;
  const remark = text ? { icon: CircleAlert, title: t("panel-failed-title"), text } : undefined;
  return { remark, line: [], firstStep: 1 };
}

/** Loads a line's moves with their positions, unless they are the ones that `remember` was given. */
function useHistory(line: Line | undefined) {
  const key = line?.moves?.join();
  const latest = useRef<PlayedMove[]>();
  const isCurrent = (moves?: PlayedMove[]) => moves?.map((move) => move.uci).join() === key;
  const { data } = useLoaded(
    async () => (line && !isCurrent(latest.current) ? fetchPosition(line) : undefined),
    key,
  );
  const remember = (moves: PlayedMove[]) => {
    latest.current = moves;
  };
  return { history: [latest.current, data?.history].find(isCurrent), remember };
}

function useLegalMoves(fen: string | undefined, chess960: boolean) {
  const { data } = useLoaded(
    async () => (fen ? { fen, position: await fetchPosition({ fen, chess960 }) } : undefined),
    fen,
  );
  return data && data.fen === fen ? data.position.legal : [];
}
