import { ArrowRight, Pause, RotateCcw, StepForward } from "lucide-preact";
import { useEffect, useState } from "preact/hooks";
import { Board } from "../board/Board";
import { t } from "../messages/translate";
import { announce } from "../ui/announce";
import { SpeechBubble } from "../ui/SpeechBubble";
import { useTitle } from "../ui/useTitle";
import type { Lesson, Page, PagePicture } from "./api";
import { describeDrawing, lessonKeys, squareNotes } from "./describeBoard";
import { asSentence } from "./feedback";
import { LessonLayout } from "./LessonLayout";
import { Legend } from "./Picture";
import { stepFrom } from "./steps";
import { TokenLayer } from "./Tokens";
import { useFocus } from "./useFocus";
import { useLinks } from "./useLinks";

const FRAME_MS = 1500;
const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

/** One of the explanatory pages with which a lesson opens. */
export function ExplanationStep({ lesson, number }: { lesson: Lesson; number: number }) {
  const page = lesson.pages[number - 1] as Page;
  const { to } = useLinks();
  const { picture, Icon, label, onClick } = useAnimation(page, number);
  const nextLink = useFocus<HTMLAnchorElement>(number);
  const previous = stepFrom(lesson, `page-${number}`, -1);
  const next = linkFrom(lesson, number);
  const description = describeDrawing(picture);
  useTitle(lesson.title);
  useEffect(() => announce(page.text), [number]);

  const board = (
    <Board
      frame={picture}
      lastMove={picture.last_move}
      bottom={page.bottom}
      marking={{ ...picture, tone: "neutral" }}
      notes={{
        ...squareNotes(picture.dots, "course-note-dot"),
        ...squareNotes(picture.crosses, "course-note-cross"),
      }}
      keys={lessonKeys(description)}
      onReadout={announce}
    >
      <TokenLayer {...picture} bottom={page.bottom} />
    </Board>
  );
  const total = lesson.pages.length;
  const title = total > 1 ? t("course-part", { number, total }) : t("course-only-part");
  return (
    <LessonLayout lesson={lesson} board={board} description={description}>
      <SpeechBubble remark={{ title, text: page.text }} />
      {page.legend && <Legend />}
      <div class="button-row next-action">
        {previous && (
          <a class="button" href={to(lesson.id, previous)}>
            {t("course-back")}
          </a>
        )}
        {page.pictures.length > 1 && (
          <button type="button" class="button" onClick={onClick}>
            <Icon />
            {label}
          </button>
        )}
        <a class="button primary" ref={nextLink} href={to(lesson.id, next.step)}>
          {next.label}
          <ArrowRight />
        </a>
      </div>
    </LessonLayout>
  );
}

/** Returns the link from a page. After the opening pages, it leads to any work under way. */
function linkFrom(lesson: Lesson, number: number) {
  const { test, resume_at, stars, placement } = lesson;
  const step = stepFrom(lesson, `page-${number}`, 1);
  if (step?.startsWith("page")) return { step, label: t("course-next") };
  if (lesson.pages.at(-1)?.after_exercise) return { step, label: t("course-try-it") };
  if (placement?.has_ended) return { step: "done", label: t("placement-see-result") };
  if (test && resume_at) return { step: resume_at, label: t("course-go-on") };
  if (test && !stars.includes(null)) return { step: "done", label: t("course-see-marks") };
  return { step: resume_at ?? 1, label: t(test ? "course-begin" : "course-try-it") };
}

/** Plays a page's moves once. Whoever pauses, or has asked for less motion, steps through them. */
function useAnimation({ pictures }: Page, number: number) {
  const beginning = () => ({ number, frame: 0, paused: reducedMotion.matches });
  const [state, setState] = useState(beginning);
  const now = state.number === number ? state : beginning();
  const picture = pictures[now.frame] as PagePicture;
  const atEnd = now.frame === pictures.length - 1;

  function advance() {
    if (picture.caption) announce(asSentence(picture.caption));
    setState({ ...now, frame: now.frame + 1 });
  }

  useEffect(() => setState(beginning()), [number]);
  useEffect(() => {
    if (atEnd || now.paused) return;
    const timer = setTimeout(advance, FRAME_MS);
    return () => clearTimeout(timer);
  }, [state, number]);

  const pause = () => setState({ ...now, paused: true });
  if (atEnd)
    return {
      picture,
      Icon: RotateCcw,
      label: t("course-replay"),
      onClick: () => setState(beginning()),
    };
  if (now.paused) return { picture, Icon: StepForward, label: t("course-step"), onClick: advance };
  return { picture, Icon: Pause, label: t("course-pause"), onClick: pause };
}
