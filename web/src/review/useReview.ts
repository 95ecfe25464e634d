import { useEffect, useRef, useState } from "preact/hooks";
import { useLoaded } from "../api/useLoaded";
import { t } from "../messages/translate";
import { fetchReview, type ReviewStatus, startReview } from "./api";

const POLL_MS = 400;

/** Starts the review unless it is there already, and follows it until it is done. */
export function useReview(id: string) {
  const [progress, setProgress] = useState<number>();
  const [changed, receive] = useState<ReviewStatus>();
  const left = useRef(false);
  useEffect(
    () => () => {
      left.current = true;
    },
    [],
  );

  async function follow() {
    let status = await startReview(id);
    while (status.progress !== null && !left.current) {
      setProgress(status.progress);
      await new Promise((resume) => setTimeout(resume, POLL_MS));
      status = await fetchReview(id);
    }
    return status;
  }

  const { data, problem, ...waiting } = useLoaded(() =>
    follow().finally(() => setProgress(undefined)),
  );
  const failure = data ? (data.problem ?? t("review-page-stopped")) : problem;
  return { review: (changed ?? data)?.review, progress, problem: failure, receive, ...waiting };
}
