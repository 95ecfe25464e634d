import { useState } from "preact/hooks";
import { useLoaded } from "../api/useLoaded";
import { NotFound } from "../ui/NotFound";
import { LoadingOrError } from "../ui/states";
import { fetchLesson } from "./api";
import { ExerciseView } from "./ExerciseView";
import { PageView } from "./PageView";
import { Summary } from "./Summary";

const ALL = { href: "/learn", label: "All lessons" };

export function LessonPage({ id, step }: { id: string; step?: string }) {
  return <OpenLesson key={id} id={id} step={step ?? "page-1"} />;
}

function OpenLesson({ id, step }: { id: string; step: string }) {
  const [results, setResults] = useState(0);
  const { data, ...loading } = useLoaded(() => fetchLesson(id), `${step} ${results}`);
  // An exercise under way must outlast a failed refresh of the lesson's stars.
  const [latest] = useState({ lesson: data });
  latest.lesson = data ?? latest.lesson;
  const { lesson } = latest;
  if (!lesson)
    return <LoadingOrError alone title="This lesson can't be shown" exit={ALL} {...loading} />;

  const page = Number(step.match(/^page-(\d+)$/)?.[1]);
  const number = Number(step.match(/^\d+$/)?.[0]);
  if (step === "done") return <Summary lesson={lesson} />;
  if (lesson.pages[page - 1]) return <PageView lesson={lesson} number={page} />;
  if (!(number >= 1 && number <= lesson.stars.length)) return <NotFound />;
  const onOver = () => setResults((count) => count + 1);
  return <ExerciseView key={number} lesson={lesson} number={number} onOver={onOver} />;
}
