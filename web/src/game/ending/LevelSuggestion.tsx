import { fetchLevels } from "../../api/games";
import type { Game } from "../../api/types";
import { useLoaded } from "../../api/useLoaded";
import { t } from "../../messages/translate";
import { useNewGame } from "../../setup/useNewGame";
import { Problem } from "../../ui/states";

/** After a game against the computer, offers the next level up or down if the server advises it. */
export function LevelSuggestion({ game }: { game: Game }) {
  const { data } = useLoaded(fetchLevels);
  const { start, problem } = useNewGame();
  if (!data?.why || Math.abs(data.suggested - (game.level ?? 0)) !== 1) return null;
  const play = () => start({ opponent: "computer", level: data.suggested });
  return (
    <section class="prompt" aria-label={t("gamepage-level-suggestion-label")}>
      <p>{data.why}</p>
      <button type="button" class="button primary" onClick={play}>
        {t("gamepage-level-suggestion", { level: data.suggested })}
      </button>
      <Problem text={problem} />
    </section>
  );
}
