// The grade, title and speech bubble of one reviewed move.
import { paragraph, sideArg, t } from "../messages/translate";
import { describeMove, wordsWithoutMate } from "../panel/describeMove";
import { GRADES } from "../study/grades";
import type { Remark } from "../ui/SpeechBubble";
import type { Review, ReviewedMove } from "./api";

/** Returns the judgment of a bad move, "good" for a praised one, and nothing for any other. */
export function gradeOf(move?: ReviewedMove) {
  return move?.judgment ?? (move?.explanation ? "good" : undefined);
}

export function titleOf(move: ReviewedMove, { sides }: Review): string {
  const grade = gradeOf(move);
  if (grade && sides.join() === move.side) return t("review-grade-own", { grade });
  const side = sideArg(move.side);
  return grade ? t("review-grade-by-side", { grade, side }) : t("review-grade-none", { side });
}

export function remarkOn(review: Review, move?: ReviewedMove): Remark {
  if (!move)
    return {
      title: t("review-move-start-title"),
      text: paragraph(t("review-move-start-text"), t("asking-invitation")),
    };
  const grade = gradeOf(move);
  return {
    icon: grade && GRADES[grade].icon,
    title: titleOf(move, review),
    text: move.explanation?.text ?? paragraph(describeMove(move), t("asking-invitation")),
    tone: grade === "mistake" || grade === "blunder" ? "warning" : "neutral",
    lesson: move.explanation?.lesson ?? undefined,
    lessonLabel: t("review-focus-lesson"),
  };
}

/** Returns the text for a screen reader, which must also name the move that the board shows. */
export function announcementOf(review: Review, move?: ReviewedMove): string {
  if (!move?.explanation) return describeMove(move);
  return t("review-move-announcement", {
    number: move.number,
    move: wordsWithoutMate(move),
    title: titleOf(move, review),
    explanation: move.explanation.text,
  });
}
