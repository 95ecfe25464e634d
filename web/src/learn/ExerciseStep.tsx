import { t } from "../messages/translate";
import { TypedMove } from "../panel/TypedMove";
import { announce } from "../ui/announce";
import { LoadingOrError, Problem } from "../ui/states";
import { useTitle } from "../ui/useTitle";
import type { Attempt, Lesson } from "./api";
import { describeExerciseBoard, ExerciseBoard } from "./ExerciseBoard";
import { ExerciseBubble } from "./ExerciseBubble";
import {
  AnswerInput,
  FinishedButtons,
  FocusedButton,
  HintAndRestart,
  MissButtons,
} from "./ExerciseControls";
import { describePrompt } from "./feedback";
import { LessonLayout } from "./LessonLayout";
import { exerciseName } from "./lessons";
import { type AttemptControl, useAttempt } from "./useAttempt";
import { useProof } from "./useProof";

interface Props {
  lesson: Lesson;
  number: number;
}

/** One exercise of a lesson, or one question of a test. `onOver` is called once it has a result. */
export function ExerciseStep({ lesson, number, onOver }: Props & { onOver(): void }) {
  const control = useAttempt(lesson.id, number, onOver);
  const { attempt, problem, reload } = control;
  useTitle(t("course-step-title", { step: exerciseName(lesson, number), title: lesson.title }));
  if (!attempt) {
    return <LoadingOrError alone title={t("course-no-exercise")} {...{ problem, reload }} />;
  }
  return <Exercise {...{ lesson, number, control }} stored={attempt} />;
}

type ExerciseProps = Props & { control: AttemptControl; stored: Attempt };

function Exercise({ lesson, number, control, stored }: ExerciseProps) {
  const { restart } = control;
  const isOver = stored.stars !== null;
  // A square to find is kept back until the clock runs.
  const awaitsClock = stored.view.seconds !== null && !control.isClockRunning && !isOver;
  const view = awaitsClock ? { ...stored.view, prompt: null, squares: [] } : stored.view;
  const proof = useProof(stored.feedback);
  const playing = proof.picture && { shown: proof.picture, squares: [], arrows: [] };
  const feedback = stored.feedback && { ...stored.feedback, ...playing };
  const attempt = { ...stored, view, feedback };
  const wantsMove = view.answer_type === "move";
  const showsWrongMove = Boolean(attempt.feedback?.shown) && wantsMove && !isOver;
  const isOpen = !isOver && !awaitsClock && !showsWrongMove;
  const pickers: Record<string, AttemptControl["toggleMark"]> = {
    square: control.choose,
    squares: control.toggleMark,
  };
  const pick = isOpen ? pickers[view.answer_type] : undefined;

  function startClock() {
    control.startClock();
    announce(describePrompt(stored.view));
  }

  function takeBack() {
    control.dismissFeedback();
    announce(t("course-taken-back"));
  }

  const isBegun = stored.entries.length > 0 || stored.seconds > 0;
  const board = (
    <ExerciseBoard
      {...{ attempt, control }}
      movable={isOpen && wantsMove}
      onPick={showsWrongMove ? takeBack : pick}
    />
  );
  return (
    <LessonLayout
      {...{ lesson, board }}
      classes={[...classesOf(attempt), Boolean(pick) && "picking"]}
      description={describeExerciseBoard(attempt)}
      exercise={number}
    >
      <ExerciseBubble
        attempt={attempt}
        heading={exerciseName(lesson, number)}
        showsStars={!lesson.test}
        seconds={control.seconds}
      />
      {awaitsClock && (
        <FocusedButton onClick={startClock}>
          {t(isBegun ? "course-go-on" : "course-start-clock")}
        </FocusedButton>
      )}
      {showsWrongMove && <MissButtons onShow={proof.play} onTakeBack={takeBack} />}
      {isOpen && <AnswerInput view={view} control={control} />}
      {isOpen && !lesson.test && (
        <HintAndRestart onHint={() => control.enter("hint")} onRestart={restart} />
      )}
      {isOpen && wantsMove && <TypedMove attempt={control.enter} />}
      {isOver && <FinishedButtons {...{ lesson, number, attempt }} onRestart={restart} />}
      <Problem text={control.problem} />
    </LessonLayout>
  );
}

function classesOf({ view, feedback, stars }: Attempt) {
  return [
    Boolean(stars) && "solved",
    view.answer_type === "text" && "writing",
    Boolean(view.prompt) && !view.prompt_is_alt_text && "prompting",
    view.prompt_is_alt_text && feedback?.kind === "onward" && "turning",
    view.turned && "turned",
    !view.coordinates && "unlabelled",
  ];
}
