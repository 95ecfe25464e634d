import "./today.css";
import { ChartLine } from "lucide-preact";
import { t } from "../messages/translate";
import { Ladder } from "../progress/Ladder";
import { useTitle } from "../ui/useTitle";
import type { PlanStep } from "./api";
import { QuickStart, UnfinishedGames } from "./games";
import { isDone, StepCard } from "./StepCard";

/** The first page of a player who has come back: their plan, and then the ways to play freely. */
export function Today({ steps }: { steps: PlanStep[] }) {
  useTitle(t("today-title"));
  const planned = steps.filter(({ extra }) => !extra);
  const extras = steps.filter(({ extra }) => extra);
  const done = planned.filter(isDone).length;
  const next = planned.find((step) => !isDone(step));
  return (
    <>
      <div class="plan">
        <div>
          <h1>{t("today-title")}</h1>
          <p>{t(next ? "today-intro" : "today-all-done")}</p>
        </div>
        {planned.length > 0 && (
          <label class="plan-progress">
            <small>{t("today-count", { done, total: planned.length })}</small>
            <progress value={done} max={planned.length} />
          </label>
        )}
        <Steps steps={planned} next={next} label={t("today-plan-label")} />
        {extras.length > 0 && (
          <>
            <h2>{t("today-extras")}</h2>
            <Steps steps={extras} label={t("today-extras")} />
          </>
        )}
      </div>
      <div class="beside-plan">
        <section class="card stack">
          <h2>{t("today-just-play")}</h2>
          <QuickStart />
        </section>
        <section class="card stack">
          <h2>{t("today-opponents")}</h2>
          <Ladder />
          <a class="button" href="/progress">
            <ChartLine />
            {t("today-progress")}
          </a>
        </section>
      </div>
      <UnfinishedGames except={steps.find(({ kind }) => kind === "game")?.game_id} />
    </>
  );
}

function Steps({ steps, next, label }: { steps: PlanStep[]; next?: PlanStep; label: string }) {
  return (
    <ol class="plan-steps" aria-label={label}>
      {steps.map((step) => (
        <StepCard key={step.title} step={step} isNext={step === next} />
      ))}
    </ol>
  );
}
