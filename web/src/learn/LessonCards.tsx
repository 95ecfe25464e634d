// The cards that lead to lessons and show the player's progress in them.
import "./learn.css";
import { ArrowRight } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { t } from "../messages/translate";
import type { Course, LessonCard } from "./api";
import { countFinished, scoreOf } from "./lessons";
import { Picture } from "./Picture";
import { PlacementInvite } from "./Placement";
import { Rating } from "./Rating";
import { useLinks } from "./useLinks";

export function LessonCards({ lessons }: { lessons: LessonCard[] }) {
  return (
    <ul class="lesson-cards">
      {lessons.map((lesson) => (
        <Card key={lesson.id} lesson={lesson}>
          <LessonProgress lesson={lesson} />
        </Card>
      ))}
    </ul>
  );
}

export function PracticeCards({ practice }: Pick<Course, "practice">) {
  return (
    <ul class="lesson-cards">
      {practice.map(({ lesson, illegal_moves: count }) => (
        <Card key={lesson.id} lesson={{ ...lesson, resume_at: null }}>
          <small class="illegal-moves">{t("course-illegal-moves", { count })}</small>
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

export function LessonProgress({ lesson }: { lesson: LessonCard }) {
  const { done, total, finished, missed, rating } = scoreOf(lesson.stars);
  if (done === 0 && lesson.known)
    return <small class="under-way">{t("placement-known-lesson")}</small>;
  if (done === 0)
    return (
      <small>{t(lesson.test ? "course-question-count" : "course-exercise-count", { total })}</small>
    );
  if (lesson.test) return <small class={missed ? "missed" : "under-way"}>{marksOf(lesson)}</small>;
  if (finished) return <Rating stars={rating} />;
  return <small class="under-way">{t("course-done", { done, total })}</small>;
}

function marksOf({ stars, retake }: LessonCard): string {
  const { done, right, total, finished } = scoreOf(stars);
  if (retake) return t("course-marks-retaking", { right, total });
  return t(finished ? "course-marks" : "course-marks-so-far", { done, right, total });
}

/** Leads back to a test's marks and to the lessons that its misses point to. */
function TestMarks({ test }: { test: LessonCard }) {
  const count = test.revisit_count;
  return (
    <div class="continue test-marks card">
      <div>
        <strong>{t("course-test-marks", { title: test.title, marks: marksOf(test) })}</strong>
        {count > 0 && <small>{t("course-revisit-count", { count })}</small>}
      </div>
      <a class="button" href={useLinks().to(test.id, "done")}>
        {t(count > 0 ? "course-see-revisits" : "course-see-marks")}
        <ArrowRight />
      </a>
    </div>
  );
}

/** Leads to the next lesson, and to the marks of each test in which something was missed. */
export function ContinueCards({ course }: { course: Course }) {
  const missed = course.lessons.filter((lesson) => lesson.test && scoreOf(lesson.stars).missed);
  return (
    <>
      {(course.next || missed.length === 0) && <NextLesson course={course} />}
      {course.offers_placement && <PlacementInvite course={course} />}
      {missed.map((test) => (
        <TestMarks key={test.id} test={test} />
      ))}
    </>
  );
}

function NextLesson({ course }: { course: Course }) {
  const { resume } = useLinks();
  const { next } = course;
  const ofCourse = course.lessons.filter((lesson) => !next || lesson.course === next.course);
  // A test has marks of its own, and answering all its questions is no achievement.
  const lessons = ofCourse.filter((lesson) => !lesson.test);
  const finished = countFinished(lessons);
  const { done, right, total } = scoreOf(ofCourse.flatMap((lesson) => lesson.stars));
  const hasSkipped = next?.course !== "first" || lessons.some((lesson) => lesson.known);
  const isBegun = done > 0 || Boolean(next?.resume_at) || hasSkipped;
  const note = isBegun
    ? t("course-lessons-finished", { finished, total: lessons.length })
    : t("course-invitation", { total: lessons.length });
  return (
    <div class="continue card">
      {next && <Picture picture={next.picture} thumbnail />}
      <div>
        <strong>{next?.title ?? t("course-finished")}</strong>
        <small>{note}</small>
        {done > 0 && <progress aria-label={t("course-progress")} value={right} max={total} />}
      </div>
      <a class="button primary" href={next ? resume(next) : "/rules"}>
        {t(next ? (isBegun ? "course-continue" : "course-start") : "course-open-rule-book")}
        <ArrowRight />
      </a>
    </div>
  );
}
