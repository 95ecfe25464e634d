// The ways into a game that both kinds of first page offer.
import { Bot, Users } from "lucide-preact";
import { listGames } from "../api/games";
import { useLoaded } from "../api/useLoaded";
import { t } from "../messages/translate";
import { GameCards } from "../mygames/GameCards";
import { useNewGame } from "../setup/useNewGame";
import { Problem } from "../ui/states";

const MAX_UNFINISHED = 3;

export function QuickStart({ primary }: { primary?: boolean }) {
  const { start, problem } = useNewGame();
  return (
    <>
      <div class="button-row">
        <button
          type="button"
          class={primary ? "button primary" : "button"}
          onClick={() => start({ opponent: "computer" })}
        >
          <Bot />
          {t("home-play-computer")}
        </button>
        <button type="button" class="button" onClick={() => start({})}>
          <Users />
          {t("home-two-players")}
        </button>
      </div>
      <a class="more-choices" href="/play">
        {t("home-more-choices")}
      </a>
      <Problem text={problem} />
    </>
  );
}

/** Lists the latest unfinished games, `except` one that the page already shows. */
export function UnfinishedGames({ except }: { except?: string | null }) {
  const { data } = useLoaded(() => listGames({ limit: MAX_UNFINISHED, unfinished: true }));
  const games = data?.games.filter(({ id }) => id !== except) ?? [];
  if (!data || games.length === 0) return null;
  return (
    <section class="section">
      <h2>{t("home-continue")}</h2>
      {data.total > MAX_UNFINISHED && <a href="/games">{t("home-all-games")}</a>}
      <GameCards games={games} />
    </section>
  );
}
