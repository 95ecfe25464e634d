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
import { RetryView } from "./RetryView";
import { SummaryView } from "./SummaryView";
import { plyWithin } from "./scene";
import { useReview } from "./useReview";

export function ReviewPage({ id }: { id: string }) {
  useTitle(t("review-page-title"));
  return <AwaitedReview key={id} id={id} />;
}

function AwaitedReview({ id }: { id: string }) {
  const { review, progress, receive, ...waiting } = useReview(id);
  if (review) return <Finished {...{ id, review, receive }} />;
  if (progress !== undefined) return <Working {...{ id, progress }} />;
  const exit =
    waiting.status === 404
      ? { href: "/games", label: t("review-page-my-games") }
      : { href: `/games/${id}`, label: t("review-page-back-to-game") };
  return <LoadingOrError alone title={t("review-page-not-shown")} exit={exit} {...waiting} />;
}

function Working({ id, progress }: { id: string; progress: number }) {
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

/** The address names the move and the view. One that does not fit the move shows the move. */
function Finished(props: { id: string; review: Review; receive(status: ReviewStatus): void }) {
  const { id, review, receive } = props;
  const { query } = useLocation();
  const orientation = useOrientation(bottomFor(review.sides));
  if (query.ply === undefined) return <SummaryView {...{ id, review, orientation, receive }} />;

  const ply = plyWithin(review, Number(query.ply));
  const scene = { id, review, ply, orientation };
  const move = review.moves[ply - 1];
  if (query.show === "retry" && move?.better) {
    return <RetryView key={ply} {...scene} move={move} better={move.better} />;
  }
  if (query.show === "line" && move?.explanation) {
    const title = move.explanation.instead
      ? t("review-variation-missed-title")
      : t("review-variation-follows-title");
    return <LineView key={`line ${ply}`} {...scene} {...move.explanation} title={title} />;
  }
  if (query.show === "best" && move?.better) {
    const { line } = move.better;
    const text = t("review-variation-best-text", { move: line[0]?.words ?? "" });
    return (
      <LineView
        key={`best ${ply}`}
        {...scene}
        {...{ line, text }}
        title={t("review-variation-best-title")}
      />
    );
  }
  return <MoveView {...scene} />;
}
