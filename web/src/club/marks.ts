import type { Member } from "../api/club";
import { scoreOf } from "../learn/lessons";
import { t } from "../messages/translate";

type Begun = Member["lessons"][number];

/** How well a lesson or a test went, and how much of a bar that fills. */
export function marksOf({ test, stars }: Begun): { text: string; value: number; max: number } {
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
