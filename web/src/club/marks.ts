import type { Member } from "../api/club";
import { scoreOf } from "../learn/lessons";

type Begun = Member["lessons"][number];

/** How well a lesson or a test went, and how much of a bar that fills. */
export function marksOf({ test, stars }: Begun): { text: string; value: number; max: number } {
  const { done, right, total, finished, earned, possible } = scoreOf(stars);
  if (!test) {
    const text = `${done} of ${total} done, ${earned} of ${possible} stars`;
    return { text, value: earned, max: possible };
  }
  const text = finished
    ? `${right} of ${total} right`
    : `${right} of ${done} right so far, ${total - done} to go`;
  return { text, value: right, max: total };
}
