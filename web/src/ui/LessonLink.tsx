import { GraduationCap } from "lucide-preact";
import { useLocation } from "preact-iso/router";
import { t } from "../messages/translate";

/** Links to a lesson. From a game's page the link names the game, so that the lesson leads back. */
export function LessonLink({ lesson, label }: { lesson: string; label?: string }) {
  const game = useLocation().path.match(/^\/games\/([^/]+)$/)?.[1];
  return (
    <a class="lesson-link" href={`/learn/${lesson}${game ? `?game=${game}` : ""}`}>
      <GraduationCap />
      {label ?? t("ui-lesson-link")}
    </a>
  );
}
