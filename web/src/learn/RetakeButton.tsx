import { RotateCcw } from "lucide-preact";
import { useState } from "preact/hooks";
import { useLocation } from "preact-iso/router";
import { t } from "../messages/translate";
import { Confirm } from "../ui/Confirm";
import { type Lesson, retakeTest } from "./api";
import { currentStars, scoreOf } from "./lessons";
import { useLinks } from "./useLinks";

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
        {t("course-retake")}
      </button>
      {asking && (
        <Confirm
          title={t("course-retake-question")}
          yes={t("course-retake-yes")}
          no={t("course-retake-no")}
          request={request}
          onClose={() => setAsking(false)}
        >
          {t(lesson.retake ? "course-retake-again-warning" : "course-retake-warning", {
            right,
            total,
          })}
        </Confirm>
      )}
    </>
  );
}
