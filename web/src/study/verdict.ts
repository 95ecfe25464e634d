// Shows the coach's verdict on a move in a speech bubble, and reads a bubble to a screen reader.

import { CircleAlert, CircleCheck } from "lucide-preact";
import type { components } from "../api/schema";
import { t } from "../messages/translate";
import { announce } from "../ui/announce";
import type { Remark } from "../ui/SpeechBubble";

export type Verdict = components["schemas"]["MoveFeedback"];

/** Returns the speech bubble for a move that the coach has judged. `praise` heads a good one. */
export function remarkOnVerdict({ good, text }: Verdict, praise: string): Remark {
  return good
    ? { icon: CircleCheck, title: praise, text }
    : { icon: CircleAlert, title: t("study-not-quite"), text, tone: "warning" };
}

/** Reads a speech bubble's title and text to a screen reader. */
export function announceRemark({ title, text }: Remark) {
  announce(t("study-announcement", { title, text }));
}
