import { CircleAlert, CircleCheck, CircleHelp, Lightbulb } from "lucide-preact";
import { centerOf } from "../board/geometry";
import { counted } from "../ui/counted";
import type { Remark } from "../ui/SpeechBubble";
import type { Attempt, Scene, Verdict } from "./api";
import { describeDrawing } from "./words";

const HEADINGS: Partial<Record<Verdict, Omit<Remark, "text">>> = {
  solved: { icon: CircleCheck, title: "Well done" },
  refused: { icon: CircleAlert, title: "That move isn't allowed", tone: "warning" },
  missed: { icon: CircleAlert, title: "Not quite", tone: "warning" },
  unclear: { icon: CircleHelp, title: "Have another look" },
  hint: { icon: Lightbulb, title: "A hint" },
};

/** What Kibitz says now, and the task again if that has pushed it aside. */
export function remarkOn(attempt: Attempt, heading: string): Remark & { reminder?: string } {
  const { text, scene, remark, stars } = attempt;
  const prompt = scene.prompt_is_seen ? null : scene.prompt;
  if (attempt.restored && stars !== null) return recap(attempt);
  if (!remark) return { title: prompt ?? heading, text };
  const verdict = HEADINGS[remark.verdict];
  if (!verdict) {
    const reminder = prompt ? undefined : text;
    return { title: prompt ?? heading, text: remark.text, reminder };
  }
  const reminder = stars === null ? (prompt ?? text) : undefined;
  return { ...verdict, text: remark.text, reminder };
}

/** What came of a test's question that was answered earlier. */
function recap({ text, scene, remark, stars, entries }: Attempt) {
  const heading = stars
    ? { ...HEADINGS.solved, title: "You got this one right" }
    : { ...HEADINGS.missed, title: "You missed this one" };
  const given = scene.asks === "choice" || scene.asks === "text" ? entries.at(-1) : undefined;
  const reminder = given ? `${text} You answered: ${given}` : text;
  return { ...heading, text: remark?.text ?? "Your first answer stands.", reminder };
}

/** For a screen reader: an attempt that is found again, with its task and position. */
export function describeResumed(attempt: Attempt): string {
  if (attempt.stars === null) return describeAttempt({ ...attempt, remark: null });
  const { title, text, reminder } = recap(attempt);
  return sentences(`${title}.`, text, reminder);
}

/** For a screen reader: the task with its position, or what came of an answer. */
export function describeAttempt({ text, scene, remark, stars }: Attempt): string {
  if (!remark) {
    // A square to find is kept back until the clock runs.
    return scene.seconds ? text : sentences(text, describePrompt(scene), describeDrawing(scene));
  }
  const title = HEADINGS[remark.verdict]?.title;
  const ending = stars === null ? describePrompt(scene) : stars && `${counted(stars, "star")}.`;
  return sentences(title && `${title}.`, remark.text, ending);
}

export function describePrompt({ prompt, seconds, squares: [ringed], bottom }: Scene): string {
  if (!prompt) return "";
  const sentence = prompt.endsWith("?") ? prompt : `${prompt}.`;
  if (!seconds || !ringed) return sentence;
  // The name of the square is the answer, so it is told by where it lies.
  const { x, y } = centerOf(ringed, bottom);
  return `${sentence} It is in column ${x + 0.5} from the left, and row ${8.5 - y} from you.`;
}

function sentences(...parts: unknown[]): string {
  return parts.filter(Boolean).join(" ");
}
