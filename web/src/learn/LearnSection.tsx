import { useLoaded } from "../api/useLoaded";
import { t } from "../messages/translate";
import { Problem } from "../ui/states";
import { fetchCourse } from "./api";
import { ContinueCards } from "./LessonCards";

/** The section of the home page that leads to the next lesson. */
export function LearnSection() {
  const { data, problem } = useLoaded(fetchCourse);
  return (
    <section class="section">
      <h2>{t("course-home-heading")}</h2>
      <a href="/learn">{t("course-all-lessons")}</a>
      {data ? <ContinueCards course={data} /> : !problem && <div class="continue card" />}
      <Problem text={problem} />
    </section>
  );
}
