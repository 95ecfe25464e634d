import type { Member } from "../api/club";
import { scoreOf } from "../learn/lessons";
import { t } from "../messages/translate";

type LessonProgress = Member["lessons"][number];

/** Returns a player's result in a lesson or a test, as text and as a progress bar's values. */
export function lessonResult({ test, stars }: LessonProgress): {
  text: string;
  value: number;
  max: number;
} {
  const { done, right, total, finished, earned, possible } = scoreOf(stars);
  if (!test) {
    const text = t("club-lesson-marks", { done, total, earned, possible });
    return { text, value: earned, max: possible };
  }
  const text = finished
    ? t("club-test-marks", { right, total })
    : t("club-test-marks-so-far", { right, done, left: total - done });
  return { text, value: right, max: total };
}
