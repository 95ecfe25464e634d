import { Puzzle, ScanSearch } from "lucide-preact";
import { paragraph, t } from "../messages/translate";
import { Problem } from "../ui/states";
import { reviewUrl } from "../ui/urls";
import type { useReviewQueue } from "./useReviewQueue";

type Props = ReturnType<typeof useReviewQueue>;

/** Shows how far the queued reviews are, and then what came of them, until it is closed. */
export function ReviewQueueCard({ queue, problem, clear }: Props) {
  const total = queue ? queue.waiting + queue.done + queue.failed : 0;
  if (!queue || total === 0) return <Problem text={problem} />;
  const { waiting, done, failed, share, without_side: withoutSide } = queue;
  const [firstWithoutSide] = withoutSide;
  return (
    <section class="import-summary card" aria-label={t("queue-label")}>
      <div class="import-headline">
        <p role="status">
          <strong>
            {waiting
              ? t("queue-working", { done: done + failed, total })
              : t("queue-done", { count: done })}
          </strong>{" "}
          {paragraph(
            failed > 0 && t("queue-failed", { count: failed }),
            withoutSide.length > 0 && t("queue-without-side", { count: withoutSide.length }),
            waiting > 0 && t("queue-may-leave"),
          )}
        </p>
        <div class="button-row">
          {firstWithoutSide && (
            <a class="button primary" href={reviewUrl(firstWithoutSide)}>
              {t("queue-choose-side")}
            </a>
          )}
          {!waiting && done > withoutSide.length && (
            <a class="button" href="/puzzles">
              <Puzzle />
              {t("queue-practise")}
            </a>
          )}
          <button key={waiting > 0} type="button" class="button" onClick={clear}>
            {waiting ? t("queue-stop") : t("queue-close")}
          </button>
        </div>
      </div>
      {waiting > 0 && <progress value={share} aria-label={t("queue-label")} />}
      <Problem text={problem} />
    </section>
  );
}

/** Queues the games in the list that have no review. */
export function ReviewAllButton({ queue, start }: Props) {
  if (!queue?.offered) return null;
  return (
    <button type="button" class="button" onClick={start}>
      <ScanSearch />
      {t("queue-start", { count: queue.offered })}
    </button>
  );
}
