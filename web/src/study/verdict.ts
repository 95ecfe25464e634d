import { CircleAlert, CircleCheck } from "lucide-preact";
import type { components } from "../api/schema";
import type { Remark } from "../ui/SpeechBubble";

export type Verdict = components["schemas"]["MoveVerdict"];

export function remarkOnTry({ good, text }: Verdict, praise: string): Remark {
  return good
    ? { icon: CircleCheck, title: praise, text }
    : { icon: CircleAlert, title: "Not quite", text, tone: "warning" };
}
