import "./puzzles.css";
import { Puzzle } from "lucide-preact";
import { t } from "../messages/translate";
import { ActionButton } from "../study/ActionButton";
import { nextPuzzleUrl } from "../ui/urls";
import type { Practice } from "./api";

/** Links to the next puzzle, and says whether it comes from the player's own games. */
export function NextPuzzleCard({ practice }: { practice: Practice }) {
  const { due, tried, solved, rating, next_due } = practice;
  const own = t("practice-due", { count: due });
  const record = tried ? t("practice-record", { rating, solved, tried }) : t("practice-first-text");
  return (
    <div class="next-puzzle card">
      <div>
        <strong>{due ? own : t("practice-at-level")}</strong>
        <p>{due ? t("practice-due-text") : record}</p>
        {!due && next_due && <small>{describeWait(next_due)}</small>}
      </div>
      <ActionButton primary icon={Puzzle} label={t("practice-solve")} href={nextPuzzleUrl()} />
    </div>
  );
}

function describeWait(until: string): string {
  const minutes = Math.max(1, Math.round((Date.parse(until) - Date.now()) / 60_000));
  const hours = Math.round(minutes / 60);
  if (minutes < 60) return t("practice-due-in-minutes", { count: minutes });
  if (hours < 24) return t("practice-due-in-hours", { count: hours });
  return t("practice-due-in-days", { count: Math.round(hours / 24) });
}
