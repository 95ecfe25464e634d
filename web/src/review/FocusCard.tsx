import { GraduationCap, Puzzle, Target } from "lucide-preact";
import { t } from "../messages/translate";
import { ActionButton } from "../study/ActionButton";
import { nextPuzzleUrl } from "../ui/urls";
import type { Review } from "./api";

/** Ends a review's summary with the one thing to work on, and the ways to do that. */
export function FocusCard({
  focus: { text, lesson, theme },
}: {
  focus: NonNullable<Review["focus"]>;
}) {
  return (
    <section class="review-focus card" aria-label={t("review-focus-title")}>
      <strong>
        <Target />
        {t("review-focus-title")}
      </strong>
      <p>{text}</p>
      <div class="button-row">
        {lesson && (
          <ActionButton
            icon={GraduationCap}
            label={t("review-focus-lesson")}
            href={`/learn/${lesson}`}
          />
        )}
        {theme && (
          <ActionButton
            icon={Puzzle}
            label={t("review-focus-puzzles")}
            href={nextPuzzleUrl(theme)}
          />
        )}
      </div>
    </section>
  );
}
