import { ArrowRight, Lightbulb, ListChecks, RotateCcw } from "lucide-preact";
import { useEffect } from "preact/hooks";
import type { Marking } from "../board/Marks";
import { sideArg, t } from "../messages/translate";
import { useHint } from "../panel/useHint";
import { ActionButton } from "../study/ActionButton";
import { StudyView } from "../study/StudyView";
import { useHistoryState } from "../study/useHistoryState";
import { useMoveSubmission } from "../study/useMoveSubmission";
import { useStudyNotices } from "../study/useStudyNotices";
import { announceRemark, remarkOnVerdict, type Verdict } from "../study/verdict";
import type { Remark } from "../ui/SpeechBubble";
import { reviewUrl } from "../ui/urls";
import { type BetterMove, type ReviewedMove, sendRetry } from "./api";
import { frameAt, nextMistake, type ViewProps } from "./navigation";

interface Props extends ViewProps {
  move: ReviewedMove;
  better: BetterMove;
}

/** Shows the position before a mistake, and lets the player look for a better move. */
export function RetryView({ id, review, ply, orientation, move, better }: Props) {
  const [verdict, setVerdict] = useHistoryState<Verdict | undefined>(undefined);
  const notices = useStudyNotices(verdict ? 1 : 0);
  const before = frameAt(review, ply - 1);
  const hint = useHint(ply, async () => better.hints, notices);
  const { pending, attempt } = useMoveSubmission(notices, async (text) => {
    setVerdict(await sendRetry(id, ply, text));
  });
  const remark = verdict ? remarkOnVerdict(verdict, t("review-retry-praise")) : taskOf(move);
  useEffect(() => announceRemark(remark), [verdict]);

  const tryAgain = () => setVerdict(undefined);
  const history = verdict ? [verdict.move] : [];
  const next = nextMistake(review, ply);
  const nextLink = next
    ? { icon: ArrowRight, label: t("review-move-next-mistake"), href: reviewUrl(id, next, "retry") }
    : { icon: ListChecks, label: t("review-move-see-summary"), href: reviewUrl(id) };
  const buttons = (
    <>
      {!verdict && <ActionButton icon={Lightbulb} label={t("review-retry-hint")} onClick={hint} />}
      {verdict?.good === false && (
        <ActionButton
          primary
          icon={RotateCcw}
          label={t("review-move-try-again")}
          onClick={tryAgain}
        />
      )}
      <ActionButton primary={verdict?.good} {...nextLink} />
    </>
  );
  const marks = verdict ?? { squares: [], arrows: [[move.from_square, move.to_square]] };
  return (
    <StudyView
      title={t("review-retry-title", { number: move.number })}
      back={{ href: reviewUrl(id, ply), label: t("review-page-title") }}
      {...{ orientation, notices, remark, buttons }}
      solved={verdict?.good}
      frame={pending ?? verdict?.move ?? before}
      marking={pending ? undefined : ({ ...marks, tone: "warning" } as Marking)}
      sheet={{ history, ply: history.length, goTo: (to) => to < 1 && tryAgain(), unlisted: true }}
      moving={verdict ? undefined : { legal: pending ? [] : better.legal, attempt }}
    />
  );
}

function taskOf({ side, words }: ReviewedMove): Remark {
  const text = t("review-retry-task-text", { move: words });
  return { title: t("review-retry-task-title", { side: sideArg(side) }), text };
}
