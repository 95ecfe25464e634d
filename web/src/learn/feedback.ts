// What the speech bubble and a screen reader say about an attempt at an exercise.
import { CircleAlert, CircleCheck, CircleHelp, Lightbulb } from "lucide-preact";
import { centerOf } from "../board/geometry";
import { t } from "../messages/translate";
import type { Remark } from "../ui/SpeechBubble";
import type { Attempt, ExerciseView, FeedbackKind } from "./api";
import { describeDrawing, joinSentences } from "./describeBoard";

const HEADINGS: Partial<Record<FeedbackKind, Omit<Remark, "text">>> = {
  solved: { icon: CircleCheck, title: t("course-solved") },
  refused: { icon: CircleAlert, title: t("course-refused"), tone: "warning" },
  missed: { icon: CircleAlert, title: t("course-missed"), tone: "warning" },
  unclear: { icon: CircleHelp, title: t("course-unclear") },
  hint: { icon: Lightbulb, title: t("course-hint-heading") },
};

/** Returns the bubble's contents. Where feedback takes the task's place, `reminder` repeats it. */
export function remarkOn(attempt: Attempt, heading: string): Remark & { reminder?: string } {
  const { text, view, feedback, stars } = attempt;
  const prompt = view.prompt_is_alt_text ? null : view.prompt;
  if (attempt.restored && stars !== null) return earlierResult(attempt);
  if (!feedback) return { title: prompt ?? heading, text };
  const verdict = HEADINGS[feedback.kind];
  if (!verdict) {
    const reminder = prompt ? undefined : text;
    return { title: prompt ?? heading, text: feedback.text, reminder };
  }
  const reminder = stars === null ? (prompt ?? text) : undefined;
  return { ...verdict, text: feedback.text, reminder };
}

/** Returns the bubble's contents for a test's question that was answered earlier. */
function earlierResult(attempt: Attempt) {
  const heading = attempt.stars
    ? { ...HEADINGS.solved, title: t("course-was-correct") }
    : { ...HEADINGS.missed, title: t("course-was-missed") };
  const answer = lastAnswer(attempt);
  const reminder = joinSentences(attempt.text, answer && t("course-you-answered", { answer }));
  return { ...heading, text: attempt.feedback?.text ?? t("course-first-answer-stands"), reminder };
}

/** Returns the last answer if it was written or chosen. The board shows any other kind. */
function lastAnswer({ view, entries }: Attempt): string | undefined {
  const entry = entries.at(-1);
  return view.answer_type === "text" ? entry : view.choices.find(({ id }) => id === entry)?.label;
}

/** Returns the announcement of a stored attempt: its task and position, or its result. */
export function describeResumed(attempt: Attempt): string {
  if (attempt.stars === null) return describeAttempt({ ...attempt, feedback: null });
  const { title, text, reminder } = earlierResult(attempt);
  return joinSentences(asSentence(title), text, reminder);
}

/** Returns the announcement of the task with its position, or of what came of an answer. */
export function describeAttempt({ text, view, feedback, stars }: Attempt): string {
  if (!feedback) {
    // A square to find is kept back until the clock runs.
    return view.seconds ? text : joinSentences(text, describePrompt(view), describeDrawing(view));
  }
  const title = HEADINGS[feedback.kind]?.title;
  const ending = stars === null ? describePrompt(view) : stars > 0 && t("course-earned", { stars });
  return joinSentences(title && asSentence(title), feedback.text, ending);
}

export function describePrompt({ prompt, seconds, squares, bottom }: ExerciseView): string {
  if (!prompt) return "";
  const [ringed] = squares;
  if (!seconds || !ringed) return asSentence(prompt);
  // The name of the square is the answer, so it is told by where it lies.
  const { x, y } = centerOf(ringed, bottom);
  const place = t("course-square-place", { column: x + 0.5, row: 8.5 - y });
  return joinSentences(asSentence(prompt), place);
}

/** Ends a heading with a full stop, unless it has a mark of its own, so that speech pauses there. */
export function asSentence(heading: string): string {
  return /\p{Sentence_Terminal}$/u.test(heading) ? heading : t("course-sentence", { heading });
}
