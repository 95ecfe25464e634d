import "./learn.css";
import { ArrowRight } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { counted } from "../ui/counted";
import type { Course, LessonCard } from "./api";
import { useLinks } from "./links";
import { Picture } from "./Picture";
import { Rating, scoreOf } from "./Rating";

export function LessonCards({ lessons }: { lessons: LessonCard[] }) {
  return (
    <ul class="lesson-cards">
      {lessons.map((lesson) => (
        <Card key={lesson.id} lesson={lesson}>
          <Progress lesson={lesson} />
        </Card>
      ))}
    </ul>
  );
}

export function PracticeCards({ practice }: Pick<Course, "practice">) {
  return (
    <ul class="lesson-cards">
      {practice.map(({ lesson, slips }) => (
        <Card key={lesson.id} lesson={{ ...lesson, resume_at: null }}>
          <small class="slips">Stopped {counted(slips, "move")} in your games</small>
        </Card>
      ))}
    </ul>
  );
}

function Card({ lesson, children }: { lesson: LessonCard; children: ComponentChildren }) {
  return (
    <li class="card">
      <a href={useLinks().resume(lesson)}>
        <Picture picture={lesson.picture} thumbnail />
        <div class="about">
          <strong>{lesson.title}</strong>
          <small>{lesson.summary}</small>
          {children}
        </div>
      </a>
    </li>
  );
}

function Progress({ lesson }: { lesson: LessonCard }) {
  const { done, total, finished, missed, rating } = scoreOf(lesson.stars);
  if (done === 0) return <small>{counted(total, lesson.test ? "question" : "exercise")}</small>;
  if (lesson.test) return <small class={missed ? "missed" : "under-way"}>{marksOf(lesson)}</small>;
  if (finished) return <Rating stars={rating} />;
  return <small class="under-way">{`${done} of ${total} done`}</small>;
}

function marksOf({ stars, retake }: LessonCard): string {
  const { done, right, total, finished } = scoreOf(stars);
  if (retake) return `${right} of ${total} right, retake under way`;
  return finished ? `${right} of ${total} right` : `${done} of ${total} done, ${right} right`;
}

/** Leads back to a test's marks and to the lessons that its misses point to. */
function Marks({ test }: { test: LessonCard }) {
  return (
    <div class="continue marks card">
      <div>
        <strong>{`${test.title}: ${marksOf(test)}`}</strong>
        {test.revisits > 0 && <small>{`${counted(test.revisits, "lesson")} to revisit`}</small>}
      </div>
      <a class="button" href={useLinks().to(test.id, "done")}>
        {test.revisits > 0 ? "See what to revisit" : "See your marks"}
        <ArrowRight />
      </a>
    </div>
  );
}

/** The way to the next thing, and to the marks of each test in which something was missed. */
export function Continue({ course }: { course: Course }) {
  const missed = course.lessons.filter((lesson) => lesson.test && scoreOf(lesson.stars).missed);
  return (
    <>
      {(course.next || missed.length === 0) && <NextLesson course={course} />}
      {missed.map((test) => (
        <Marks key={test.id} test={test} />
      ))}
    </>
  );
}

function NextLesson({ course }: { course: Course }) {
  const { resume } = useLinks();
  const { next } = course;
  // A test has marks of its own, and answering all its questions is no achievement.
  const lessons = course.lessons.filter((lesson) => !lesson.test);
  const finished = lessons.filter((lesson) => scoreOf(lesson.stars).finished).length;
  const { done, right, total } = scoreOf(course.lessons.flatMap((lesson) => lesson.stars));
  const isBegun = done > 0 || Boolean(next?.resume_at);
  const note = isBegun
    ? `${finished} of ${lessons.length} lessons finished`
    : `${lessons.length} short lessons. You need to know nothing to begin.`;
  return (
    <div class="continue card">
      {next && <Picture picture={next.picture} thumbnail />}
      <div>
        <strong>{next?.title ?? "You have finished the course"}</strong>
        <small>{note}</small>
        {done > 0 && <progress aria-label="Exercises solved" value={right} max={total} />}
      </div>
      <a class="button primary" href={next ? resume(next) : "/rules"}>
        {next ? (isBegun ? "Continue" : "Start learning") : "Open the rule book"}
        <ArrowRight />
      </a>
    </div>
  );
}
