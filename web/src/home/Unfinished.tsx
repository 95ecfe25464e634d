import { listGames } from "../api/games";
import { useLoaded } from "../api/useLoaded";
import { t } from "../messages/translate";
import { GameCards } from "../mygames/GameCards";

const SHOWN = 3;

export function Unfinished() {
  const { data } = useLoaded(() => listGames({ limit: SHOWN, unfinished: true }));
  if (!data?.total) return null;
  return (
    <section class="section">
      <h2>{t("home-continue")}</h2>
      {data.total > SHOWN && <a href="/games">{t("home-all-games")}</a>}
      <GameCards games={data.games} />
    </section>
  );
}
