import "./puzzles.css";
import { Telescope } from "lucide-preact";
import { useLoaded } from "../api/useLoaded";
import { t } from "../messages/translate";
import { ActionButton } from "../study/ActionButton";
import { LoadingOrError, Problem } from "../ui/states";
import { useTitle } from "../ui/useTitle";
import { fetchPractice } from "./api";
import { Habits } from "./Habits";
import { ImportPuzzlesCard } from "./ImportPuzzles";
import { NextPuzzleCard } from "./NextPuzzleCard";
import { StreakCard } from "./StreakPage";
import { Themes } from "./Themes";

/** Offers the next puzzle, the player's commonest mistakes, and the themes to practise. */
export function PuzzlesPage() {
  useTitle(t("practice-title"));
  const { data, ...loadState } = useLoaded(fetchPractice);
  if (!data) return <LoadingOrError alone title={t("practice-not-shown")} {...loadState} />;
  return (
    <div class="page">
      <h1>{t("practice-title")}</h1>
      <NextPuzzleCard practice={data} />
      <StreakCard />
      <Habits practice={data} />
      <Themes titles={data.themes} />
      <div class="next-puzzle card">
        <div>
          <strong>{t("practice-own-position")}</strong>
          <p>{t("analysis-intro")}</p>
        </div>
        <ActionButton icon={Telescope} label={t("analysis-title")} href="/analysis" />
      </div>
      <ImportPuzzlesCard />
    </div>
  );
}

/** The home page's section about puzzles. */
export function PuzzlesSection() {
  const { data, problem } = useLoaded(fetchPractice);
  return (
    <section class="section">
      <h2>{t("practice-home-heading")}</h2>
      <a href="/analysis">{t("analysis-title")}</a>
      {data ? <NextPuzzleCard practice={data} /> : !problem && <div class="next-puzzle card" />}
      <Problem text={problem} />
    </section>
  );
}
