import "./learn.css";
import { ArrowLeft, ArrowRight, Award, ListTodo, Puzzle } from "lucide-preact";
import { useEffect } from "preact/hooks";
import { t } from "../messages/translate";
import { SmallGamesOfLesson } from "../smallgames/SmallGameCards";
import { announce } from "../ui/announce";
import { Placeholder } from "../ui/states";
import { nextPuzzleUrl } from "../ui/urls";
import { useTitle } from "../ui/useTitle";
import type { Lesson } from "./api";
import { LessonCards } from "./LessonCards";
import { currentStars, scoreOf } from "./lessons";
import { Rating } from "./Rating";
import { RetakeButton } from "./RetakeButton";
import { useFocus } from "./useFocus";
import { useLinks } from "./useLinks";

/** The score at the end of a lesson or a test, with the lessons to revisit. */
export function SummaryStep({ lesson }: { lesson: Lesson }) {
  const { game } = useLinks();
  const { finished, missed, rating } = scoreOf(currentStars(lesson));
  const { href, label } = useNextLink(lesson);
  const nextLink = useFocus<HTMLAnchorElement>();
  const score = describeScore(lesson);
  const endsCourse = finished && lesson.following && lesson.following.course !== lesson.course;
  useTitle(lesson.title);
  useEffect(() => announce(score), [score]);
  return (
    <div class="page learn summary">
      <Placeholder
        alone
        icon={finished && !missed ? Award : ListTodo}
        title={lesson.title}
        text={score}
      >
        {finished && !lesson.test && <Rating stars={rating} />}
        <div class="button-row">
          <a class="button" href={game ?? "/learn"}>
            <ArrowLeft />
            {t(game ? "course-back-to-game" : "course-all-lessons")}
          </a>
          {lesson.puzzles && (
            <a class="button" href={nextPuzzleUrl(lesson.puzzles)}>
              <Puzzle />
              {t("course-puzzles")}
            </a>
          )}
          {endsCourse && (
            <a class="button" href="/play">
              {t("course-play-game")}
            </a>
          )}
          <RetakeButton lesson={lesson} />
          <a class="button primary" ref={nextLink} href={href}>
            {label}
            <ArrowRight />
          </a>
        </div>
      </Placeholder>
      <SmallGamesOfLesson lesson={lesson.id} />
      {lesson.to_revisit.length > 0 && (
        <section>
          <h2>{t("course-revisit-heading")}</h2>
          <LessonCards lessons={lesson.to_revisit} />
        </section>
      )}
    </div>
  );
}

/** Returns the link to what is skipped, else to what is to revisit, else to the next lesson. */
function useNextLink(lesson: Lesson) {
  const { id, test, following, to_revisit } = lesson;
  const { to, resume } = useLinks();
  const number = currentStars(lesson).indexOf(null) + 1;
  if (number) {
    const label = t(test ? "course-go-to-question" : "course-go-to-exercise", { number });
    return { href: to(id, number), label };
  }
  const [revisit] = to_revisit;
  if (revisit) {
    return { href: to(revisit.id), label: t("course-look-again", { title: revisit.title }) };
  }
  if (following && following.course !== lesson.course) {
    const label = t("course-next-course", { title: following.course_title });
    return { href: resume(following), label };
  }
  if (following) {
    return { href: resume(following), label: t("course-next-lesson", { title: following.title }) };
  }
  return { href: "/play", label: t("course-play-game") };
}

function describeScore({ stars, retake, test }: Lesson): string {
  const { right, total, finished, earned, possible } = scoreOf(stars);
  const { done } = scoreOf(retake ?? stars);
  const left = total - done;
  if (retake) return t("course-retake-left", { left, right, total });
  if (finished && !test) return t("course-lesson-result", { earned, possible });
  if (finished) return t(right === total ? "course-all-right" : "course-result", { right, total });
  if (!test) return t("course-exercises-left", { left });
  return t(done ? "course-result-so-far" : "course-questions-left", { left, right, done });
}
