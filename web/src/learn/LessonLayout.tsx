import "../panel/layout.css";
import "../panel/titled-layout.css";
import "./lesson.css";
import { ArrowLeft, BookOpen, Check, Flag, X } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { t } from "../messages/translate";
import { MuteButton } from "../ui/MuteButton";
import type { Lesson } from "./api";
import { currentStars, exerciseName } from "./lessons";
import { StopPlacement } from "./Placement";
import { pageFor } from "./steps";
import { useLinks } from "./useLinks";

interface Props {
  lesson: Lesson;
  /** The number of the exercise that is open, if one is. */
  exercise?: number;
  board: ComponentChildren;
  /** The board in words. */
  description: string;
  /** Class names that change how the board is drawn. */
  classes?: (string | false)[];
  children: ComponentChildren;
}

/** A lesson's screen. It is laid out like a game's, so that the board is always in one place. */
export function LessonLayout({
  lesson,
  exercise,
  board,
  description,
  classes = [],
  children,
}: Props) {
  const { game } = useLinks();
  const isOpenQuestion = currentStars(lesson)[(exercise ?? 0) - 1] === null;
  return (
    <div class={["game", "titled", "lesson", ...classes].filter(Boolean).join(" ")}>
      <div class="top">
        <h1>{lesson.title}</h1>
        <p class="visually-hidden">{description}</p>
      </div>
      {board}
      <div class="panel">
        {children}
        {lesson.placement && isOpenQuestion && <StopPlacement lesson={lesson} />}
        <small class="key-note">{t("course-board-keys")}</small>
        <div class="lesson-foot">
          <StepLinks lesson={lesson} exercise={exercise} />
          <MuteButton />
        </div>
      </div>
      <a class={game ? "back-link button primary" : "back-link"} href={game ?? "/learn"}>
        <ArrowLeft />
        {t(game ? "course-back-to-game" : "course-back-to-lessons")}
      </a>
    </div>
  );
}

/** The row of links to each step of the lesson, with its result. */
function StepLinks({ lesson, exercise }: Pick<Props, "lesson" | "exercise">) {
  const { to } = useLinks();
  const current = (holds: boolean) => (holds ? "step" : undefined);
  return (
    <nav class="steps" aria-label={t("course-steps")}>
      <a
        href={to(lesson.id, pageFor(lesson, exercise))}
        aria-label={t("course-explanation")}
        aria-current={current(!exercise)}
      >
        <BookOpen />
      </a>
      {currentStars(lesson).map((stars, index) => (
        <a
          key={index}
          href={to(lesson.id, index + 1)}
          class={stars === null ? undefined : stars ? "solved" : "missed"}
          aria-label={describeStep(lesson, index + 1, stars)}
          aria-current={current(exercise === index + 1)}
        >
          {stars === null ? index + 1 : stars ? <Check /> : <X />}
        </a>
      ))}
      {lesson.test && (
        <a
          href={to(lesson.id, "done")}
          aria-label={t("course-your-marks")}
          title={t("course-your-marks")}
        >
          <Flag />
        </a>
      )}
    </nav>
  );
}

function describeStep(lesson: Lesson, number: number, stars: number | null): string {
  if (stars === null) return exerciseName(lesson, number);
  if (!lesson.test) return t("course-exercise-stars", { number, stars });
  return t(stars ? "course-question-correct" : "course-question-missed", { number });
}
