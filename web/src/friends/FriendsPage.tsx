import "./friends.css";
import { useEffect } from "preact/hooks";
import { useLoaded } from "../api/useLoaded";
import { t } from "../messages/translate";
import { GameCards } from "../mygames/GameCards";
import { ClubLink } from "../players/ClubLink";
import { Problem } from "../ui/states";
import { useTitle } from "../ui/useTitle";
import { fetchLobby, joinUrl } from "./api";
import { useOwnChallenges } from "./challengeStore";
import { describeSettings, hostNickname } from "./describe";
import { InviteOrJoin } from "./InviteOrJoin";

const REFRESH_MS = 2000;

/** The lobby: invitations, open challenges and games to watch. */
export function FriendsPage() {
  useTitle(t("lobby-title"));
  const { data, problem, reload } = useLoaded(fetchLobby);
  const own = useOwnChallenges() ?? [];
  useEffect(() => {
    const timer = setInterval(() => !document.hidden && reload(), REFRESH_MS);
    return () => clearInterval(timer);
  }, []);

  return (
    <div class="page">
      <div class="page-head">
        <h1>{t("lobby-title")}</h1>
        <ClubLink />
      </div>
      <InviteOrJoin />
      <section class="section">
        <h2>{t("lobby-challenges")}</h2>
        {data?.challenges.length === 0 && own.length === 0 && <p>{t("lobby-empty")}</p>}
        <ul class="cards challenges">
          {own.map((game) => (
            <li key={game.id}>
              <a class="card own" href={`/games/${game.id}`}>
                <strong>{t("challenge-own")}</strong>
                <small>{describeSettings(game, true)}</small>
              </a>
            </li>
          ))}
          {data?.challenges.map((game) => (
            <li key={game.id}>
              <a class="card" href={joinUrl(game.id)}>
                <strong>{hostNickname(game) ?? t("lobby-unnamed-host")}</strong>
                <small>{describeSettings(game, false)}</small>
              </a>
            </li>
          ))}
        </ul>
        <Problem text={problem} />
      </section>
      {data && data.playing.length > 0 && (
        <section class="section">
          <h2>{t("lobby-games-to-watch")}</h2>
          <GameCards games={data.playing} />
        </section>
      )}
    </div>
  );
}
