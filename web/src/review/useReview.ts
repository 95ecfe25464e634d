import { useEffect, useRef, useState } from "preact/hooks";
import { useLoaded } from "../api/useLoaded";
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

  async function poll() {
    let status = await startReview(id);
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
  const failure = data ? (data.problem ?? t("review-page-stopped")) : problem;
  return { review: (updated ?? data)?.review, progress, problem: failure, setStatus, ...loadState };
}
