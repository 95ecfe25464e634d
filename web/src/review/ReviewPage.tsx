import "./review.css";
import { ScanSearch } from "lucide-preact";
import { useLocation } from "preact-iso/router";
import { useRequest } from "../api/useRequest";
import { bottomFor } from "../board/geometry";
import { t } from "../messages/translate";
import { ActionButton } from "../study/ActionButton";
import { useOrientation } from "../study/useOrientation";
import { LoadingOrError, Placeholder, Problem } from "../ui/states";
import { useTitle } from "../ui/useTitle";
import { cancelReview, type Review, type ReviewStatus } from "./api";
import { LineView } from "./LineView";
import { MoveView } from "./MoveView";
import { clampPly } from "./navigation";
import { RetryView } from "./RetryView";
import { SummaryView } from "./SummaryView";
import { useReview } from "./useReview";

/** Shows the review of a game, or its progress while the engine is still at work. */
export function ReviewPage({ id }: { id: string }) {
  useTitle(t("review-page-title"));
  return <ReviewLoader key={id} id={id} />;
}

function ReviewLoader({ id }: { id: string }) {
  const { review, progress, setStatus, redo, redoProblem, ...loadState } = useReview(id);
  if (progress !== undefined) return <ReviewProgress {...{ id, progress }} />;
  if (review) return <FinishedReview {...{ id, review, setStatus, redo }} problem={redoProblem} />;
  const exit =
    loadState.status === 404
      ? { href: "/games", label: t("review-page-my-games") }
      : { href: `/games/${id}`, label: t("review-page-back-to-game") };
  return <LoadingOrError alone title={t("review-page-not-shown")} exit={exit} {...loadState} />;
}

function ReviewProgress({ id, progress }: { id: string; progress: number }) {
  const { route } = useLocation();
  const { run, problem } = useRequest();
  const cancel = () => run(() => cancelReview(id).then(() => route(`/games/${id}`, true)));
  return (
    <Placeholder
      alone
      icon={ScanSearch}
      title={t("review-page-working-title")}
      text={t("review-page-working-text")}
    >
      <label class="review-progress">
        <progress value={progress} />
        <small>
          {progress
            ? t("review-page-percent-done", { percent: Math.floor(100 * progress) })
            : t("review-page-queued")}
        </small>
      </label>
      <ActionButton label={t("review-page-cancel")} onClick={cancel} />
      <Problem text={problem} />
    </Placeholder>
  );
}

/** Shows the view that the URL names, or the plain move if the move has no such view. */
function FinishedReview(props: {
  id: string;
  review: Review;
  setStatus(status: ReviewStatus): void;
  redo(): void;
  problem?: string;
}) {
  const { id, review } = props;
  const { query } = useLocation();
  const orientation = useOrientation(bottomFor(review.sides));
  if (query.ply === undefined) return <SummaryView {...props} orientation={orientation} />;

  const ply = clampPly(review, Number(query.ply));
  const view = { id, review, ply, orientation };
  const move = review.moves[ply - 1];
  if (query.show === "retry" && move?.better) {
    return <RetryView key={ply} {...view} move={move} better={move.better} />;
  }
  if (query.show === "line" && move?.explanation) {
    const title = move.explanation.instead
      ? t("review-variation-missed-title")
      : t("review-variation-follows-title");
    return <LineView key={`line ${ply}`} {...view} {...move.explanation} title={title} />;
  }
  if (query.show === "best" && move?.better) {
    const { line } = move.better;
    const text = t("review-variation-best-text", { move: line[0]?.words ?? "" });
    return (
      <LineView
        key={`best ${ply}`}
        {...view}
        {...{ line, text }}
        title={t("review-variation-best-title")}
      />
    );
  }
  return <MoveView {...view} />;
}
