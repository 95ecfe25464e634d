import "./learn.css";
import { BookOpen } from "lucide-preact";
import { useLoaded } from "../api/useLoaded";
import { LoadingOrError, Problem } from "../ui/states";
import { useTitle } from "../ui/useTitle";
import { fetchCourse } from "./api";
import { byChapter } from "./chapters";
import { Continue, LessonCards, PracticeCards } from "./LessonCards";

export function LearnPage() {
  useTitle("Learn chess");
  const { data: course, ...loading } = useLoaded(fetchCourse);
  if (!course) return <LoadingOrError alone title="The lessons can't be shown" {...loading} />;
  return (
    <div class="page learn">
      <header class="page-head">
        <h1>Learn chess</h1>
        <a class="button" href="/rules">
          <BookOpen />
          Rule book
        </a>
      </header>
      {course.problems.map((problem) => (
        <Problem key={problem} text={`A lesson was left out. ${problem}`} />
      ))}
      {course.practice.length > 0 && (
        <section>
          <h2>Practise what tripped you up</h2>
          <PracticeCards practice={course.practice} />
        </section>
      )}
      <Continue course={course} />
      {byChapter(course.lessons).map(([chapter, lessons]) => (
        <section key={chapter}>
          <h2>{chapter}</h2>
          <LessonCards lessons={lessons} />
        </section>
      ))}
    </div>
  );
}
