import "./learn.css";
import { ArrowLeft, ArrowRight, Award, ListTodo } from "lucide-preact";
import { useEffect } from "preact/hooks";
import { announce } from "../ui/announce";
import { counted } from "../ui/counted";
import { Placeholder } from "../ui/states";
import { useTitle } from "../ui/useTitle";
import type { Lesson } from "./api";
import { LessonCards } from "./LessonCards";
import { useLinks } from "./links";
import { currentStars, Rating, scoreOf } from "./Rating";
import { RetakeButton } from "./Retake";
import { useFocus } from "./useFocus";
import { exerciseName } from "./words";

/** The end of a lesson or a test. */
export function Summary({ lesson }: { lesson: Lesson }) {
  const { game } = useLinks();
  const { finished, missed, rating } = scoreOf(currentStars(lesson));
  const { href, label } = useWayOn(lesson);
  const onward = useFocus<HTMLAnchorElement>();
  const score = describeScore(lesson);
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
            {game ? "Back to your game" : "All lessons"}
          </a>
          <RetakeButton lesson={lesson} />
          <a class="button primary" ref={onward} href={href}>
            {label}
            <ArrowRight />
          </a>
        </div>
      </Placeholder>
      {lesson.to_revisit.length > 0 && (
        <section>
          <h2>Worth another look</h2>
          <LessonCards lessons={lesson.to_revisit} />
        </section>
      )}
    </div>
  );
}

function useWayOn(lesson: Lesson) {
  const { id, following, to_revisit } = lesson;
  const { to, resume } = useLinks();
  const skipped = currentStars(lesson).indexOf(null) + 1;
  if (skipped)
    return { href: to(id, skipped), label: `Go to ${exerciseName(lesson, skipped).toLowerCase()}` };
  const [revisit] = to_revisit;
  if (revisit) return { href: to(revisit.id), label: `Look again: ${revisit.title}` };
  if (following) return { href: resume(following), label: `Next: ${following.title}` };
  return { href: "/", label: "Play a game" };
}

function describeScore({ stars, retake, test }: Lesson): string {
  const { right, total, finished, earned, possible } = scoreOf(stars);
  const { done } = scoreOf(retake ?? stars);
  const left = counted(total - done, test ? "question" : "exercise");
  if (retake) {
    return `You have ${left} still to do in this retake. Until then your earlier marks count: ${right} of ${total} right.`;
  }
  if (!finished && test && done) {
    return `You have ${left} still to do. So far you got ${right} of ${done} right.`;
  }
  if (!finished) return `You have ${left} still to do.`;
  if (!test) return `Lesson finished, with ${earned} of ${possible} stars.`;
  return right === total ? `You got all ${total} right.` : `You got ${right} of ${total} right.`;
}
