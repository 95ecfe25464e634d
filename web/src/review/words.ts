import { CircleAlert, CircleHelp, OctagonAlert, ThumbsUp } from "lucide-preact";
import { SIDE_NAMES } from "../board/pieces";
import { describeMove, wordsWithoutMate } from "../panel/describeMove";
import type { Remark } from "../ui/SpeechBubble";
import type { Review, ReviewedMove } from "./api";

export const GRADES = {
  good: { name: "Good move", sign: "!", icon: ThumbsUp },
  inaccuracy: { name: "Inaccuracy", sign: "?!", icon: CircleHelp },
  mistake: { name: "Mistake", sign: "?", icon: CircleAlert },
  blunder: { name: "Blunder", sign: "??", icon: OctagonAlert },
} as const;

export function gradeOf(move?: ReviewedMove) {
  return move?.judgment ?? (move?.explanation ? "good" : undefined);
}

export function titleOf(move: ReviewedMove, { sides }: Review): string {
  const grade = gradeOf(move);
  if (grade && sides.join() === move.side) return `Your ${GRADES[grade].name.toLowerCase()}`;
  const side = SIDE_NAMES[move.side];
  return grade ? `${GRADES[grade].name} by ${side}` : `${side}'s move`;
}

export function remarkOn(review: Review, move?: ReviewedMove): Remark {
  if (!move) return { title: "The start", text: "Step through the moves with the arrows." };
  const grade = gradeOf(move);
  return {
    icon: grade && GRADES[grade].icon,
    title: titleOf(move, review),
    text: move.explanation?.text ?? describeMove(move),
    tone: grade === "mistake" || grade === "blunder" ? "warning" : "neutral",
  };
}

/** For a screen reader, which cannot see the move that a remark is about. */
export function spoken(review: Review, move?: ReviewedMove): string {
  if (!move?.explanation) return describeMove(move);
  const words = wordsWithoutMate(move);
  return `Move ${move.number}: ${words}. ${titleOf(move, review)}. ${move.explanation.text}`;
}
