import "./friends.css";
import { useEffect } from "preact/hooks";
import { useLoaded } from "../api/useLoaded";
import { GameCards } from "../mygames/GameCards";
import { ClubLink } from "../players/ClubLink";
import { Problem } from "../ui/states";
import { useTitle } from "../ui/useTitle";
import { fetchLobby, joinUrl } from "./api";
import { useOwnChallenges } from "./challenges";
import { InviteOrJoin } from "./InviteOrJoin";
import { describeTerms, hostOf } from "./terms";

const REFRESH_MS = 2000;

export function FriendsPage() {
  useTitle("Play a friend");
  const { data, problem, reload } = useLoaded(fetchLobby);
  const own = useOwnChallenges() ?? [];
  useEffect(() => {
    const timer = setInterval(() => !document.hidden && reload(), REFRESH_MS);
    return () => clearInterval(timer);
  }, []);

  return (
    <div class="page">
      <div class="page-head">
        <h1>Play a friend</h1>
        <ClubLink />
      </div>
      <InviteOrJoin />
      <section class="section">
        <h2>Open challenges</h2>
        {data?.challenges.length === 0 && own.length === 0 && (
          <p>Nobody is waiting for a game just now.</p>
        )}
        <ul class="cards challenges">
          {own.map((game) => (
            <li key={game.id}>
              <a class="card own" href={`/games/${game.id}`}>
                <strong>Your challenge</strong>
                <small>{describeTerms(game, true)}</small>
              </a>
            </li>
          ))}
          {data?.challenges.map((game) => (
            <li key={game.id}>
              <a class="card" href={joinUrl(game.id)}>
                <strong>{hostOf(game)}</strong>
                <small>{describeTerms(game, false)}</small>
              </a>
            </li>
          ))}
        </ul>
        <Problem text={problem} />
      </section>
      {data && data.playing.length > 0 && (
        <section class="section">
          <h2>Games to watch</h2>
          <GameCards games={data.playing} />
        </section>
      )}
    </div>
  );
}
