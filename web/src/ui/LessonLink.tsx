import { GraduationCap } from "lucide-preact";
import { useRoute } from "preact-iso/router";

/** From a game's page to a lesson. The address names the game, so that the lesson leads back. */
export function LessonLink({ lesson }: { lesson: string }) {
  const { params } = useRoute();
  return (
    <a class="lesson-link" href={`/learn/${lesson}?game=${params.id}`}>
      <GraduationCap />
      Learn this rule
    </a>
  );
}
