// The placement test's invitation and its result. Its questions are shown like any test's.
import "./learn.css";
import "./placement.css";
import { ArrowLeft, ArrowRight, Check, Flag, RotateCcw, Signpost } from "lucide-preact";
import { useEffect } from "preact/hooks";
import { useLocation } from "preact-iso/router";
import { useRequest } from "../api/useRequest";
import { t } from "../messages/translate";
import { announce } from "../ui/announce";
import { Placeholder, Problem } from "../ui/states";
import { useTitle } from "../ui/useTitle";
import { type Course, type Lesson, retakeTest } from "./api";
import { currentStars, scoreOf } from "./lessons";
import { useFocus } from "./useFocus";
import { useLinks } from "./useLinks";

export function PlacementInvite({ course: { placement } }: { course: Course }) {
  const { to } = useLinks();
  const isBegun = scoreOf(currentStars(placement)).done > 0;
  return (
    <div class="placement-invite card">
      <Signpost />
      <div>
        <strong>{t("placement-invitation")}</strong>
        <small>{placement.summary}</small>
      </div>
      <a class="button" href={to(placement.id, isBegun ? "done" : null)}>
        {isBegun ? t("placement-see-result") : placement.title}
      </a>
    </div>
  );
}

/** A way out for whoever has reached what they do not know, so that nobody needs to guess. */
export function StopPlacement({ lesson }: { lesson: Lesson }) {
  return (
    <a class="button" href={useLinks().to(lesson.id, "done")}>
      <Flag />
      {t("placement-stop")}
    </a>
  );
}

export function PlacementResult({ lesson }: { lesson: Lesson }) {
  const { to, resume } = useLinks();
  const { route } = useLocation();
  const { run, problem } = useRequest();
  const nextLink = useFocus<HTMLAnchorElement>();
  const { following, placement } = lesson;
  const known = placement?.known_chapters ?? [];
  const marks = currentStars(lesson);
  const isBegun = scoreOf(marks).done > 0;
  const text = t(known.length > 0 ? "placement-some-known" : "placement-none-known");
  useTitle(lesson.title);
  useEffect(() => announce(text), [text]);
  const retake = () => run(() => retakeTest(lesson).then(() => route(to(lesson.id, 1))));
  return (
    <div class="page learn summary">
      <Placeholder alone icon={Signpost} title={lesson.title} text={text}>
        {known.length > 0 && (
          <ul class="known-chapters">
            {known.map((title) => (
              <li key={title}>
                <Check />
                {title}
              </li>
            ))}
          </ul>
        )}
        <div class="button-row">
          <a class="button" href="/learn">
            <ArrowLeft />
            {t("course-all-lessons")}
          </a>
          {!placement?.has_ended && (
            <a class="button" href={to(lesson.id, marks.indexOf(null) + 1)}>
              {t("placement-go-on")}
            </a>
          )}
          {isBegun && (
            <button type="button" class="button" onClick={retake}>
              <RotateCcw />
              {t("placement-again")}
            </button>
          )}
          <a class="button primary" ref={nextLink} href={following ? resume(following) : "/play"}>
            {following
              ? t("course-next-lesson", { title: following.title })
              : t("course-play-game")}
            <ArrowRight />
          </a>
        </div>
        <Problem text={problem} />
      </Placeholder>
    </div>
  );
}
