import "./marks.css";
import { Hourglass, ScanSearch } from "lucide-preact";
import type { GameMarks } from "../api/games";
import { t } from "../messages/translate";

const OUTCOMES = { won: t("marks-won"), lost: t("marks-lost"), drawn: t("marks-drawn") };

/** Marks a game's card with the player's result, and with what its review found. */
export function Marks({ marks }: { marks?: GameMarks }) {
  if (!marks?.outcome && !marks?.review) return null;
  const { outcome, review, blunders } = marks;
  return (
    <div class="game-marks">
      {outcome && <b class={outcome}>{OUTCOMES[outcome]}</b>}
      {review === "queued" && (
        <b>
          <Hourglass />
          {t("marks-queued")}
        </b>
      )}
      {review === "done" && (
        <b title={t("marks-reviewed")}>
          <ScanSearch />
          {blunders === null ? t("marks-reviewed") : t("marks-blunders", { count: blunders })}
        </b>
      )}
    </div>
  );
}
