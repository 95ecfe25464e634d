import "../panel/layout.css";
import "../panel/stage.css";
import "./lesson.css";
import { ArrowLeft, BookOpen, Check, Flag, X } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { counted } from "../ui/counted";
import { MuteButton } from "../ui/MuteButton";
import type { Lesson } from "./api";
import { useLinks } from "./links";
import { currentStars } from "./Rating";
import { exerciseName, KEY_NOTE } from "./words";

interface Props {
  lesson: Lesson;
  /** The number of the exercise that is open, if one is. */
  exercise?: number;
  board: ComponentChildren;
  /** The board in words. */
  description: string;
  /** Class names that change how the board is drawn. */
  looks?: (string | false)[];
  children: ComponentChildren;
}

/** A lesson's screen. It is laid out as a game's is, so the board is where it always is. */
export function Stage({ lesson, exercise, board, description, looks = [], children }: Props) {
  const { game } = useLinks();
  return (
    <div class={["game", "stage", "lesson", ...looks].filter(Boolean).join(" ")}>
      <div class="top">
        <h1>{lesson.title}</h1>
        <p class="visually-hidden">{description}</p>
      </div>
      {board}
      <div class="panel">
        {children}
        <small class="key-note">{KEY_NOTE}</small>
        <div class="lesson-foot">
          <Steps lesson={lesson} exercise={exercise} />
          <MuteButton />
        </div>
      </div>
      <a class={game ? "way-back button primary" : "way-back"} href={game ?? "/learn"}>
        <ArrowLeft />
        {game ? "Back to your game" : "Lessons"}
      </a>
    </div>
  );
}

function Steps({ lesson, exercise }: Pick<Props, "lesson" | "exercise">) {
  const { to } = useLinks();
  const current = (holds: boolean) => (holds ? "step" : undefined);
  return (
    <nav class="steps" aria-label="This lesson">
      <a href={to(lesson.id)} aria-label="The explanation" aria-current={current(!exercise)}>
        <BookOpen />
      </a>
      {currentStars(lesson).map((stars, index) => (
        <a
          key={index}
          href={to(lesson.id, index + 1)}
          class={stars === null ? undefined : stars ? "solved" : "missed"}
          aria-label={`${exerciseName(lesson, index + 1)}${describeResult(stars, lesson.test)}`}
          aria-current={current(exercise === index + 1)}
        >
          {stars === null ? index + 1 : stars ? <Check /> : <X />}
        </a>
      ))}
      {lesson.test && (
        <a href={to(lesson.id, "done")} aria-label="Your marks" title="Your marks">
          <Flag />
        </a>
      )}
    </nav>
  );
}

function describeResult(stars: number | null, inTest: boolean): string {
  if (stars === null) return "";
  if (stars === 0) return ", missed";
  return inTest ? ", right" : `, ${counted(stars, "star")}`;
}
