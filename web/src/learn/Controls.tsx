// The buttons and fields beside an exercise.
import { ArrowRight, GraduationCap, Lightbulb, RotateCcw } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { TypedMove } from "../panel/TypedMove";
import type { Attempt, Lesson, Scene } from "./api";
import { useLinks } from "./links";
import { MOST_STARS } from "./Rating";
import type { Judge } from "./useAttempt";
import { useFocus } from "./useFocus";

const SHORT_CHOICE = 15;

/** Whatever an answer needs beside the board. A move needs nothing. */
export function Answering({ scene, judge }: { scene: Scene; judge: Judge }) {
  const { enter, choose, marked } = judge;
  switch (scene.asks) {
    case "text":
      return <TypedMove attempt={enter} placeholder="Write it here" action="Answer" />;
    case "choice":
      return <Answers key={scene.choices.join()} choices={scene.choices} choose={choose} />;
    case "squares":
      return (
        <button
          type="button"
          class="button primary onward"
          onClick={() => choose(marked.join(" "))}
        >
          I have marked them all
        </button>
      );
    case "move":
    case "square":
      return null;
  }
}

/** New choices take the focus as a group, so that a second press of Enter picks none by chance. */
function Answers({ choices, choose }: Pick<Judge, "choose"> & { choices: string[] }) {
  const group = useFocus<HTMLFieldSetElement>();
  const short = choices.every((choice) => choice.length <= SHORT_CHOICE);
  return (
    <fieldset
      class={short ? "answers short" : "answers"}
      aria-label="Choices"
      tabIndex={-1}
      ref={group}
    >
      {choices.map((choice) => (
        <button key={choice} type="button" class="button" onClick={() => choose(choice)}>
          {choice}
        </button>
      ))}
    </fieldset>
  );
}

export function Aids({ onHint, onRestart }: { onHint(): void; onRestart(): void }) {
  return (
    <div class="button-row aids">
      <button type="button" class="button" data-repeats onClick={onHint}>
        <Lightbulb />
        Hint
      </button>
      <button type="button" class="button" onClick={onRestart}>
        <RotateCcw />
        Start again
      </button>
    </div>
  );
}

/** The one thing to do now. */
export function Focused({ onClick, children }: { onClick(): void; children: ComponentChildren }) {
  return (
    <button type="button" class="button primary onward" ref={useFocus()} onClick={onClick}>
      {children}
    </button>
  );
}

interface OnwardProps {
  lesson: Lesson;
  number: number;
  attempt: Attempt;
  onRestart(): void;
}

export function Onward({ lesson, number, attempt, onRestart }: OnwardProps) {
  const { to } = useLinks();
  const next = useFocus<HTMLAnchorElement>();
  const isLast = number === lesson.stars.length;
  return (
    <div class="button-row onward">
      {attempt.taught_in && (
        <a class="button" href={to(attempt.taught_in.id)}>
          <GraduationCap />
          Lesson: {attempt.taught_in.title}
        </a>
      )}
      {!lesson.test && attempt.stars !== MOST_STARS && (
        <button type="button" class="button" onClick={onRestart}>
          <RotateCcw />
          Try for three stars
        </button>
      )}
      <a class="button primary" ref={next} href={to(lesson.id, isLast ? "done" : number + 1)}>
        {isLast ? "Finish" : "Next"}
        <ArrowRight />
      </a>
    </div>
  );
}
