import { useState } from "preact/hooks";
import { useLoaded } from "../api/useLoaded";
import { t } from "../messages/translate";
import { NotFound } from "../ui/NotFound";
import { LoadingOrError } from "../ui/states";
import { fetchLesson } from "./api";
import { ExerciseStep } from "./ExerciseStep";
import { ExplanationStep } from "./ExplanationStep";
import { PlacementResult } from "./Placement";
import { SummaryStep } from "./SummaryStep";
import { stepsOf } from "./steps";

const ALL_LESSONS = { href: "/learn", label: t("course-all-lessons") };

/** A lesson at the step that its URL names: a page of explanation, an exercise or the summary. */
export function LessonPage({ id, step }: { id: string; step?: string }) {
  return <OpenLesson key={id} id={id} step={step} />;
}

function OpenLesson({ id, step: named }: { id: string; step?: string }) {
  const [resultCount, setResultCount] = useState(0);
  const { data, ...loading } = useLoaded(() => fetchLesson(id), `${named} ${resultCount}`);
  // An exercise under way must outlast a failed refresh of the lesson's stars.
  const [latest] = useState({ lesson: data });
  latest.lesson = data ?? latest.lesson;
  const { lesson } = latest;
  if (!lesson)
    return <LoadingOrError alone title={t("course-no-lesson")} exit={ALL_LESSONS} {...loading} />;

  const step = named ?? (stepsOf(lesson)[0] as string);
  const page = Number(step.match(/^page-(\d+)$/)?.[1]);
  const number = Number(step.match(/^\d+$/)?.[0]);
  if (step === "done" && lesson.placement) return <PlacementResult lesson={lesson} />;
  if (step === "done") return <SummaryStep lesson={lesson} />;
  if (lesson.pages[page - 1]) return <ExplanationStep lesson={lesson} number={page} />;
  if (!(number >= 1 && number <= lesson.stars.length)) return <NotFound />;
  const onOver = () => setResultCount((count) => count + 1);
  return <ExerciseStep key={number} lesson={lesson} number={number} onOver={onOver} />;
}
