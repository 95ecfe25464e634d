import { RotateCcw } from "lucide-preact";
import { useState } from "preact/hooks";
import { useLocation } from "preact-iso/router";
import { Confirm } from "../ui/Confirm";
import { type Lesson, retakeTest } from "./api";
import { useLinks } from "./links";
import { currentStars, scoreOf } from "./Rating";

/** The only way to be asked a test's questions again. It shows once one has been answered. */
export function RetakeButton({ lesson }: { lesson: Lesson }) {
  const [asking, setAsking] = useState(false);
  const { route } = useLocation();
  const { to } = useLinks();
  if (!lesson.test || scoreOf(currentStars(lesson)).done === 0) return null;

  const { right, total } = scoreOf(lesson.stars);
  const request = () => retakeTest(lesson).then(() => route(to(lesson.id, 1)));
  return (
    <>
      <button type="button" class="button" onClick={() => setAsking(true)}>
        <RotateCcw />
        Retake the test
      </button>
      {asking && (
        <Confirm
          title="Retake the test?"
          yes="Start the retake"
          no="Cancel"
          request={request}
          onClose={() => setAsking(false)}
        >
          {lesson.retake
            ? `Your answers in this retake are cleared, and you start again from question 1. Your earlier marks, ${right} of ${total}, count until you finish.`
            : `You start again from question 1. Your marks, ${right} of ${total}, count until you have answered every question again. Then the new marks replace them.`}
        </Confirm>
      )}
    </>
  );
}
