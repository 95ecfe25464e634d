import { useEffect, useRef, useState } from "preact/hooks";
import { useLoaded } from "../api/useLoaded";
import { useRequest } from "../api/useRequest";
import { t } from "../messages/translate";
import { fetchReview, type ReviewStatus, startReview } from "./api";

const POLL_MS = 400;

/** Starts the review unless it is there already, and polls it until it is done. */
export function useReview(id: string) {
  const [progress, setProgress] = useState<number>();
  const [updated, setStatus] = useState<ReviewStatus>();
  const isUnmounted = useRef(false);
  useEffect(
    () => () => {
      isUnmounted.current = true;
    },
    [],
  );

  async function poll(again = false) {
    let status = await startReview(id, again);
    while (status.progress !== null && !isUnmounted.current) {
      setProgress(status.progress);
      await new Promise((resume) => setTimeout(resume, POLL_MS));
      status = await fetchReview(id);
    }
    return status;
  }

  const { data, problem, ...loadState } = useLoaded(() =>
    poll().finally(() => setProgress(undefined)),
  );
  const request = useRequest();
  const redo = () =>
    request.run(() =>
      poll(true)
        .then(setStatus)
        .finally(() => setProgress(undefined)),
    );

  const status = updated ?? data;
  return {
    review: status?.review,
    progress,
    problem: status ? (status.problem ?? t("review-page-stopped")) : problem,
    setStatus,
    redo,
    /** Why the review that is shown could not be done again. */
    redoProblem: request.problem ?? status?.problem ?? undefined,
    ...loadState,
  };
}
