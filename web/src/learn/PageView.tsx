import { ArrowRight, Pause, RotateCcw, StepForward } from "lucide-preact";
import { useEffect, useState } from "preact/hooks";
import { Board } from "../board/Board";
import { announce } from "../ui/announce";
import { SpeechBubble } from "../ui/SpeechBubble";
import { useTitle } from "../ui/useTitle";
import type { Lesson, Page, PagePicture } from "./api";
import { useLinks } from "./links";
import { Legend } from "./Picture";
import { Stage } from "./Stage";
import { TokenLayer } from "./Tokens";
import { useFocus } from "./useFocus";
import { describeDrawing, keysFor, notesOn } from "./words";

const FRAME_MS = 1500;
const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

/** One of the pages with which a lesson opens. */
export function PageView({ lesson, number }: { lesson: Lesson; number: number }) {
  const page = lesson.pages[number - 1] as Page;
  const { to } = useLinks();
  const { picture, Icon, label, act } = useAnimation(page, number);
  const onward = useFocus<HTMLAnchorElement>(number);
  const next =
    number < lesson.pages.length ? { step: `page-${number + 1}`, label: "Next" } : wayIn(lesson);
  const description = describeDrawing(picture);
  useTitle(lesson.title);
  useEffect(() => announce(page.text), [number]);

  const board = (
    <Board
      frame={picture}
      lastMove={picture.last_move}
      bottom="white"
      marking={{ ...picture, tone: "neutral" }}
      notes={{ ...notesOn(picture.dots, "dot"), ...notesOn(picture.crosses, "crossed out") }}
      keys={keysFor(description)}
      onReadout={announce}
    >
      <TokenLayer {...picture} bottom="white" />
    </Board>
  );
  const title =
    lesson.pages.length > 1 ? `Part ${number} of ${lesson.pages.length}` : "How it works";
  return (
    <Stage lesson={lesson} board={board} description={description}>
      <SpeechBubble remark={{ title, text: page.text }} />
      {page.legend && <Legend />}
      <div class="button-row onward">
        {number > 1 && (
          <a class="button" href={to(lesson.id, `page-${number - 1}`)}>
            Back
          </a>
        )}
        {page.pictures.length > 1 && (
          <button type="button" class="button" onClick={act}>
            <Icon />
            {label}
          </button>
        )}
        <a class="button primary" ref={onward} href={to(lesson.id, next.step)}>
          {next.label}
          <ArrowRight />
        </a>
      </div>
    </Stage>
  );
}

/** Where the last page leads: to the work under way, if there is any. */
function wayIn({ test, resume_at, stars }: Lesson) {
  if (test && resume_at) return { step: resume_at, label: "Go on" };
  if (test && !stars.includes(null)) return { step: "done", label: "See your marks" };
  return { step: resume_at ?? 1, label: test ? "Begin" : "Try it" };
}

/** Plays a page's moves once. Whoever pauses, or has asked for less motion, steps through them. */
function useAnimation({ pictures }: Page, number: number) {
  const beginning = () => ({ number, frame: 0, paused: reducedMotion.matches });
  const [state, setState] = useState(beginning);
  const now = state.number === number ? state : beginning();
  const picture = pictures[now.frame] as PagePicture;
  const atEnd = now.frame === pictures.length - 1;

  function advance() {
    announce(`${picture.caption}.`);
    setState({ ...now, frame: now.frame + 1 });
  }

  useEffect(() => setState(beginning()), [number]);
  useEffect(() => {
    if (atEnd || now.paused) return;
    const timer = setTimeout(advance, FRAME_MS);
    return () => clearTimeout(timer);
  }, [state, number]);

  const pause = () => setState({ ...now, paused: true });
  if (atEnd) return { picture, Icon: RotateCcw, label: "Replay", act: () => setState(beginning()) };
  if (now.paused) return { picture, Icon: StepForward, label: "Step", act: advance };
  return { picture, Icon: Pause, label: "Pause", act: pause };
}
