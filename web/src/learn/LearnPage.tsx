import "./learn.css";
import { ArrowDown, BookOpen, Dices } from "lucide-preact";
import { useLoaded } from "../api/useLoaded";
import { t } from "../messages/translate";
import { LoadingOrError, Problem } from "../ui/states";
import { useTitle } from "../ui/useTitle";
import { fetchCourse } from "./api";
import { CoursePath, scrollToCourse } from "./CoursePath";
import { ContinueCards, PracticeCards } from "./LessonCards";
import { byCourse } from "./lessons";
import { PlacementInvite } from "./Placement";

/** The courses as paths of lessons, under what to do next. */
export function LearnPage() {
  useTitle(t("course-title"));
  const { data: course, ...loading } = useLoaded(fetchCourse);
  if (!course) return <LoadingOrError alone title={t("course-no-lessons")} {...loading} />;
  const courses = byCourse(course.lessons);
  return (
    <div class="page learn">
      <header class="page-head">
        <h1>{t("course-title")}</h1>
        <a class="button" href="/rules">
          <BookOpen />
          {t("course-rule-book-link")}
        </a>
      </header>
      {course.problems.map((problem) => (
        <Problem key={problem} text={t("course-left-out", { problem })} />
      ))}
      {course.practice.length > 0 && (
        <section>
          <h2>{t("course-practice-heading")}</h2>
          <PracticeCards practice={course.practice} />
        </section>
      )}
      <ContinueCards course={course} />
      <nav class="course-links" aria-label={t("course-courses")}>
        {courses.map(([id, lessons]) => (
          <button key={id} type="button" class="button" onClick={() => scrollToCourse(id)}>
            <ArrowDown />
            {lessons[0]?.course_title}
          </button>
        ))}
        <a class="button" href="/small-games">
          <Dices />
          {t("smallgames-title")}
        </a>
      </nav>
      {courses.map(([id, lessons]) => (
        <CoursePath key={id} lessons={lessons} next={course.next?.id} />
      ))}
      {!course.offers_placement && <PlacementInvite course={course} />}
    </div>
  );
}
