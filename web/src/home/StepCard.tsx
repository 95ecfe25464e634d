import { ArrowRight, Check, Puzzle } from "lucide-preact";
import { useId } from "preact/hooks";
import { Diagram } from "../board/Diagram";
import { Picture } from "../learn/Picture";
import { useLinks } from "../learn/useLinks";
import { t } from "../messages/translate";
import { useNewGame } from "../setup/useNewGame";
import { Face } from "../ui/Face";
import { Problem } from "../ui/states";
import { nextPuzzleUrl, reviewUrl } from "../ui/urls";
import type { PlanStep } from "./api";

export const isDone = ({ done, total }: PlanStep) => done >= total;

/** One step of the plan. Until it is done, the whole card leads to it. */
export function StepCard({ step, isNext }: { step: PlanStep; isNext: boolean }) {
  const { title, reason, done, total, character } = step;
  const { start, problem } = useNewGame();
  const href = useAddress(step);
  const titleId = useId();
  const isBegun = done > 0 || (step.kind === "game" && href) || step.lesson?.resume_at;
  const action = { class: isNext ? "button primary" : "button", "aria-describedby": titleId };
  const label = (
    <>
      <span>{t(isBegun ? "today-continue" : "today-start")}</span>
      <ArrowRight />
    </>
  );
  return (
    <li class={isDone(step) ? "card done" : "card"}>
      <div class="step-picture">
        <StepPicture step={step} />
      </div>
      <div>
        <strong id={titleId}>{title}</strong>
        <small>{reason}</small>
        {total > 1 && !isDone(step) && (
          <small class="step-count">{t("today-count", { done, total })}</small>
        )}
        <Problem text={problem} />
      </div>
      {isDone(step) ? (
        <span class="step-done" role="img" aria-label={t("today-done")}>
          <Check />
        </span>
      ) : href ? (
        <a {...action} href={href}>
          {label}
        </a>
      ) : (
        <button
          {...action}
          type="button"
          onClick={() => start({ opponent: "computer", character })}
        >
          {label}
        </button>
      )}
    </li>
  );
}

/** Returns where a step goes on. A game that has yet to be started has no address. */
function useAddress({ kind, lesson, theme, puzzle_id, game_id }: PlanStep): string | null {
  const { resume } = useLinks();
  switch (kind) {
    case "review":
      return game_id && reviewUrl(game_id);
    case "mistakes":
      return `/puzzles/${puzzle_id}?theme=mine`;
    case "lesson":
      return lesson && resume(lesson);
    case "puzzles":
      return nextPuzzleUrl(theme);
    case "game":
      return game_id && `/games/${game_id}`;
  }
}

function StepPicture({ step: { character, lesson, fen, bottom } }: { step: PlanStep }) {
  if (character) return <Face id={character} />;
  if (lesson) return <Picture picture={lesson.picture} thumbnail />;
  return fen ? <Diagram fen={fen} bottom={bottom} /> : <Puzzle />;
}
