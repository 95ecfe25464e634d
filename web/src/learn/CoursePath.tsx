import "./path.css";
import {
  BookOpen,
  Castle,
  Check,
  ChevronDown,
  Crown,
  Eye,
  Flag,
  Footprints,
  Grid3x3,
  Hourglass,
  type LucideIcon,
  Medal,
  Mountain,
  ShieldAlert,
  Sprout,
  Sunrise,
  Swords,
  Trophy,
} from "lucide-preact";
import { t } from "../messages/translate";
import type { LessonCard } from "./api";
import { LessonProgress } from "./LessonCards";
import { byChapter, countFinished, scoreOf } from "./lessons";
import { Picture } from "./Picture";
import { useLinks } from "./useLinks";

/** Each built-in chapter's icon. Its colour is in path.css. */
const ICONS: Record<string, LucideIcon> = {
  "board-and-pieces": Grid3x3,
  moves: Footprints,
  check: ShieldAlert,
  "special-moves": Castle,
  draws: Hourglass,
  "first-game": Sprout,
  test: Medal,
  seeing: Eye,
  tactics: Swords,
  mates: Crown,
  "the-opening": Sunrise,
  winning: Trophy,
  endings: Flag,
};

interface Props {
  lessons: LessonCard[];
  /** The id of the lesson with which to go on. */
  next?: string;
}

/** Moves the focus too, so that the Tab key goes on from there. */
export function scrollToCourse(course: string) {
  const section = document.getElementById(`course-${course}`);
  section?.focus({ preventScroll: true });
  section?.scrollIntoView();
}

/** One course as a path of lessons, chapter by chapter. */
export function CoursePath({ lessons, next }: Props) {
  const [{ course, course_title }] = lessons as [LessonCard];
  return (
    <section class="course" id={`course-${course}`} tabIndex={-1}>
      <h2>
        <Mountain />
        {course_title}
      </h2>
      {byChapter(lessons).map(([title, members]) => (
        <Chapter key={title} lessons={members} next={next} />
      ))}
    </section>
  );
}

/** A chapter that is finished or known is folded away, so that the way ahead is near the top. */
function Chapter({ lessons, next }: Props) {
  const [{ chapter, chapter_id }] = lessons as [LessonCard];
  const Icon = ICONS[chapter_id ?? ""] ?? BookOpen;
  const [finished, total] = [countFinished(lessons), lessons.length];
  const isSkipped = finished === 0 && lessons.every(({ known }) => known);
  const isOpen = lessons.some(
    ({ id, test, known, stars }) => test || id === next || !(known || scoreOf(stars).finished),
  );
  return (
    <details class="chapter" data-chapter={chapter_id} open={isOpen}>
      <summary>
        <span class="emblem">{finished === total ? <Check /> : <Icon />}</span>
        <h3>{chapter}</h3>
        <small>
          {isSkipped ? t("placement-known-lesson") : t("course-done", { done: finished, total })}
        </small>
        <ChevronDown />
      </summary>
      <ol class="path">
        {lessons.map((lesson) => (
          <Stop key={lesson.id} lesson={lesson} isNext={lesson.id === next} />
        ))}
      </ol>
    </details>
  );
}

function Stop({ lesson, isNext }: { lesson: LessonCard; isNext: boolean }) {
  const { finished } = scoreOf(lesson.stars);
  return (
    <li class={finished ? "finished" : undefined}>
      <svg class="trail" viewBox="0 0 1 1" preserveAspectRatio="none" aria-hidden="true">
        <path d="M0 0 L1 1" />
      </svg>
      <a href={useLinks().resume(lesson)} aria-current={isNext ? "step" : undefined}>
        <span class="stop">
          <Picture picture={lesson.picture} thumbnail />
          {finished && <Check />}
        </span>
        <div class="about">
          <strong>{lesson.title}</strong>
          <small>{lesson.summary}</small>
          <LessonProgress lesson={lesson} />
          {isNext && <small class="here">{t("course-you-are-here")}</small>}
        </div>
      </a>
    </li>
  );
}
