// The buttons and fields beside an exercise.
import { ArrowRight, GraduationCap, Lightbulb, Play, RotateCcw } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { t } from "../messages/translate";
import { TypedMove } from "../panel/TypedMove";
import type { Attempt, ExerciseView, Lesson } from "./api";
import { MAX_STARS } from "./lessons";
import { stepFrom } from "./steps";
import type { AttemptControl } from "./useAttempt";
import { useFocus } from "./useFocus";
import { useLinks } from "./useLinks";

/** Choices of up to this many characters fit two to a row. */
const SHORT_CHOICE = 15;

/** The controls for an answer that is not given on the board alone. */
export function AnswerInput({ view, control }: { view: ExerciseView; control: AttemptControl }) {
  const { enter, choose, marked } = control;
  switch (view.answer_type) {
    case "text":
      return (
        <TypedMove
          attempt={enter}
          placeholder={t("course-write-here")}
          action={t("course-answer")}
        />
      );
    case "choice": {
      const key = view.choices.map(({ id }) => id).join();
      return <ChoiceButtons key={key} choices={view.choices} choose={choose} />;
    }
    case "squares":
      return (
        <button
          type="button"
          class="button primary next-action"
          onClick={() => choose(marked.join(" "))}
        >
          {t("course-marked-all")}
        </button>
      );
    case "move":
    case "square":
      return null;
  }
}

type ChoiceProps = Pick<ExerciseView, "choices"> & Pick<AttemptControl, "choose">;

/** New choices take the focus as a group, so that a second press of Enter picks none by chance. */
function ChoiceButtons({ choices, choose }: ChoiceProps) {
  const group = useFocus<HTMLFieldSetElement>();
  const short = choices.every(({ label }) => label.length <= SHORT_CHOICE);
  return (
    <fieldset
      class={short ? "answers short" : "answers"}
      aria-label={t("course-choices")}
      tabIndex={-1}
      ref={group}
    >
      {choices.map(({ id, label }) => (
        <button key={id} type="button" class="button" onClick={() => choose(id)}>
          {label}
        </button>
      ))}
    </fieldset>
  );
}

/** The buttons while a wrong move is on the board. */
export function MissButtons({ onShow, onTakeBack }: { onShow?(): void; onTakeBack(): void }) {
  return (
    <div class="button-row next-action">
      {onShow && (
        <button type="button" class="button" onClick={onShow}>
          <Play />
          {t("course-show-me")}
        </button>
      )}
      <button type="button" class="button primary" ref={useFocus()} onClick={onTakeBack}>
        {t("course-try-again")}
      </button>
    </div>
  );
}

export function HintAndRestart({ onHint, onRestart }: { onHint(): void; onRestart(): void }) {
  return (
    <div class="button-row exercise-buttons">
      <button type="button" class="button" onClick={onHint}>
        <Lightbulb />
        {t("course-hint")}
      </button>
      <button type="button" class="button" onClick={onRestart}>
        <RotateCcw />
        {t("course-restart")}
      </button>
    </div>
  );
}

/** The button for the only thing that can be done now. It takes the focus when it appears. */
export function FocusedButton(props: { onClick(): void; children: ComponentChildren }) {
  return <button type="button" class="button primary next-action" ref={useFocus()} {...props} />;
}

interface FinishedProps {
  lesson: Lesson;
  number: number;
  attempt: Attempt;
  onRestart(): void;
}

/** The buttons after an exercise is over: on to the next, or back to what went wrong. */
export function FinishedButtons({ lesson, number, attempt, onRestart }: FinishedProps) {
  const { to } = useLinks();
  const next = useFocus<HTMLAnchorElement>();
  const step = lesson.placement?.has_ended ? "done" : stepFrom(lesson, number, 1);
  const isLast = step === "done";
  return (
    <div class="button-row next-action">
      {attempt.taught_in && (
        <a class="button" href={to(attempt.taught_in.id)}>
          <GraduationCap />
          {t("course-taught-in", { title: attempt.taught_in.title })}
        </a>
      )}
      {!lesson.test && attempt.stars !== MAX_STARS && (
        <button type="button" class="button" onClick={onRestart}>
          <RotateCcw />
          {t("course-try-for-three")}
        </button>
      )}
      <a class="button primary" ref={next} href={to(lesson.id, step)}>
        {t(isLast ? "course-finish" : "course-next")}
        <ArrowRight />
      </a>
    </div>
  );
}
