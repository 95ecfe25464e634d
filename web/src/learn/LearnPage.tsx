import "./learn.css";
import { BookOpen } from "lucide-preact";
import { useLoaded } from "../api/useLoaded";
import { t } from "../messages/translate";
import { LoadingOrError, Problem } from "../ui/states";
import { useTitle } from "../ui/useTitle";
import { fetchCourse } from "./api";
import { ContinueCards, LessonCards, PracticeCards } from "./LessonCards";
import { byChapter } from "./lessons";
import { PlacementInvite } from "./Placement";

/** The list of all lessons by chapter, under what to do next. */
export function LearnPage() {
  useTitle(t("course-title"));
  const { data: course, ...loading } = useLoaded(fetchCourse);
  if (!course) return <LoadingOrError alone title={t("course-no-lessons")} {...loading} />;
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
      {byChapter(course.lessons).map(([chapter, lessons]) => (
        <section key={chapter}>
          <h2>{chapter}</h2>
          <LessonCards lessons={lessons} />
        </section>
      ))}
      {!course.offers_placement && <PlacementInvite course={course} />}
    </div>
  );
}
