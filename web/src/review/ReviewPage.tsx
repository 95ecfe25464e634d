import "./review.css";
import { CircleAlert, ScanSearch } from "lucide-preact";
import { useEffect, useState } from "preact/hooks";
import { useLocation } from "preact-iso/router";
import { asApiError } from "../api/client";
import { useRequest } from "../api/useRequest";
import { announce } from "../ui/announce";
import { Loading, Placeholder, Problem } from "../ui/states";
import { useTitle } from "../ui/useTitle";
import { cancelReview, fetchReview, type ReviewStatus, startReview } from "./api";
import { ReviewView } from "./ReviewView";

const POLL_MS = 400;
const STOPPED = "The review was stopped before it was finished.";
const WORKING =
  "Kibitz is looking at every move. You can leave this page: the review will be kept.";

export function ReviewPage({ id }: { id: string }) {
  return <AwaitedReview key={id} id={id} />;
}

function AwaitedReview({ id }: { id: string }) {
  const { status, setStatus, restart } = useReview(id);
  useTitle("Review");
  if (!status) return <Loading />;
  if (status.review) return <ReviewView id={id} review={status.review} receive={setStatus} />;
  if (status.progress !== null) return <Working id={id} progress={status.progress} />;
  const text = status.problem ?? STOPPED;
  return (
    <Placeholder alone icon={CircleAlert} title="There is no review" text={text}>
      <div class="button-row">
        <button type="button" class="button primary" onClick={restart}>
          Try again
        </button>
        <a class="button" href={`/games/${id}`}>
          Back to the game
        </a>
      </div>
    </Placeholder>
  );
}

function Working({ id, progress }: { id: string; progress: number }) {
  const { route } = useLocation();
  const { run, problem } = useRequest();
  const cancel = () => run(() => cancelReview(id).then(() => route(`/games/${id}`, true)));
  return (
    <Placeholder alone icon={ScanSearch} title="Reviewing the game" text={WORKING}>
      <progress class="review-progress" value={progress} aria-label="Reviewed so far" />
      <button type="button" class="button" onClick={cancel}>
        Cancel
      </button>
      <Problem text={problem} />
    </Placeholder>
  );
}

/** Starts the review unless it is there already, and follows it until it is done. */
function useReview(id: string) {
  const [status, setStatus] = useState<ReviewStatus>();
  const [attempt, setAttempt] = useState(0);

  useEffect(() => {
    let wanted = true;
    async function follow() {
      let latest = await startReview(id);
      while (wanted && latest.progress !== null) {
        setStatus(latest);
        await new Promise((resume) => setTimeout(resume, POLL_MS));
        latest = await fetchReview(id);
        if (wanted && latest.review) announce("The review is ready.");
      }
      return latest;
    }
    follow()
      .catch((error) => ({ progress: null, review: null, problem: asApiError(error).message }))
      .then((last) => wanted && setStatus(last));
    return () => {
      wanted = false;
    };
  }, [attempt]);

  return { status, setStatus, restart: () => setAttempt(attempt + 1) };
}
