// The speech bubbles and marks for what Kibitz answers about a move or a threat.
import { Crosshair, ShieldCheck } from "lucide-preact";
import type { MoveAnswer, ThreatAnswer } from "../api/analysis";
import type { Marking } from "../board/Marks";
import { t } from "../messages/translate";
import { GRADES } from "../study/grades";
import type { Remark } from "../ui/SpeechBubble";

export function remarkOnMove({ judgment, text, lesson }: MoveAnswer): Remark {
  return {
    icon: GRADES[judgment ?? "good"].icon,
    title: judgment ? t("review-grade", { grade: judgment }) : t("asking-sound-title"),
    text,
    tone: judgment === "mistake" || judgment === "blunder" ? "warning" : "neutral",
    lesson: lesson ?? undefined,
    lessonLabel: t("review-focus-lesson"),
  };
}

export function marksOnMove(answer: MoveAnswer): Marking {
  return { ...answer, tone: answer.judgment && !answer.instead ? "warning" : "neutral" };
}

export function remarkOnThreat({ text, line }: ThreatAnswer): Remark {
  const icon = line.length > 0 ? Crosshair : ShieldCheck;
  return { icon, title: t("asking-threat-title"), text };
}

/** Whether an answer's line shows something: another move, or what a move wins or allows. */
export function hasProof({ judgment, instead, line }: MoveAnswer): boolean {
  const isForcing = line.some((move) => move.captured || move.check);
  return instead || (line.length > 1 && (judgment !== null || isForcing));
}
