import { useEffect, useState } from "preact/hooks";
import type { Game, Presence } from "../../api/types";
import { useRequest } from "../../api/useRequest";
import { claimGame } from "../../friends/api";
import { playerArg, t } from "../../messages/translate";
import { Problem } from "../../ui/states";

interface Props {
  game: Game;
  presence?: Presence;
  receive(game: Game): void;
}

/** Says that the opponent has left, and after a wait lets the player claim the game. */
export function AbsencePrompt({ game, presence, receive }: Props) {
  const wait = presence?.claim_in ?? null;
  const [due, setDue] = useState(false);
  const { run, problem } = useRequest();

  useEffect(() => {
    setDue(false);
    if (wait === null) return;
    const timer = setTimeout(() => setDue(true), wait * 1000);
    return () => clearTimeout(timer);
  }, [presence]);

  if (wait === null || game.ending) return null;
  const minutes = Math.max(1, Math.round(wait / 60));
  const name = playerArg(game, game.turn);
  return (
    <section class="prompt" role="status" aria-label={t("gamepage-absence-label")}>
      <p>
        {due
          ? t("gamepage-absence-claimable", { name })
          : t("gamepage-absence-waiting", { name, minutes })}
      </p>
      {due && (
        <button
          type="button"
          class="button primary"
          onClick={() => run(() => claimGame(game.id).then(receive))}
        >
          {t("gamepage-absence-claim")}
        </button>
      )}
      <Problem text={problem} />
    </section>
  );
}
