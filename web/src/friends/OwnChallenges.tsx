import { useEffect, useState } from "preact/hooks";
import { useLocation } from "preact-iso/router";
import { asApiError } from "../api/client";
import { fetchGame } from "../api/games";
import type { Game, GameSummary } from "../api/types";
import { useRequest } from "../api/useRequest";
import { watchGame } from "../api/watchGame";
import { opposite } from "../board/pieces";
import { t } from "../messages/translate";
import { useMe } from "../players/me";
import { playSound } from "../ui/sound";
import { readStored, writeStored } from "../ui/storage";
import { Toast } from "../ui/Toast";
import { setListed } from "./api";
import {
  forgetChallenges,
  isBusyPlaying,
  refreshChallenges,
  useOwnChallenges,
} from "./challengeStore";
import { nicknameOf } from "./describe";

const LABEL = t("challenge-own");
const ACCEPTED_TOAST_MS = 8000;

const gameUrl = ({ id }: GameSummary) => `/games/${id}`;

/**
 * Runs on every page, and keeps the player's open challenges in the lobby. Its toast counts them
 * and offers to withdraw them, or warns that the connection is down. When one is accepted it says
 * so and goes to that game, unless the player is busy with another or the tab is hidden.
 */
export function OwnChallenges() {
  const { path, route } = useLocation();
  const challenges = useOwnChallenges();
  const isDisconnected = useChallengeSockets(challenges ?? []);
  const [accepted, setAccepted] = useState<Game>();
  const { run, problem } = useRequest();
  const hasArrived = accepted && path === gameUrl(accepted);

  useEffect(() => forgetChallenges, []);
  // Another tab may have posted or withdrawn one.
  useEffect(() => {
    refreshChallenges();
    addEventListener("focus", refreshChallenges);
    return () => removeEventListener("focus", refreshChallenges);
  }, [path]);

  useAcceptance(challenges, (game) => {
    if (location.pathname === gameUrl(game)) return;
    setAccepted(game);
    playSound("question");
    // Every open tab learns of the acceptance, but only a visible one goes to the game.
    if (!isBusyPlaying() && !document.hidden) route(gameUrl(game));
  });

  useEffect(() => {
    if (!hasArrived) return;
    const forget = () => setAccepted(undefined);
    const timer = setTimeout(forget, ACCEPTED_TOAST_MS);
    return () => {
      clearTimeout(timer);
      forget();
    };
  }, [hasArrived]);

  if (accepted) {
    return (
      <Toast key={accepted.id} label={LABEL} text={describeAcceptance(accepted)}>
        {!hasArrived && (
          <a class="button primary" href={gameUrl(accepted)}>
            {t("challenge-go-to-game")}
          </a>
        )}
      </Toast>
    );
  }
  if (!challenges?.length || challenges.some((game) => path === gameUrl(game))) return null;
  if (isDisconnected) return <Toast label={LABEL} text={t("challenge-disconnected")} />;

  const withdraw = () =>
    run(async () => {
      await Promise.all(challenges.map(({ id }) => setListed(id, false)));
      await refreshChallenges();
    });
  return (
    <Toast label={LABEL} text={problem ?? t("challenge-open", { count: challenges.length })}>
      <button type="button" class="button" onClick={withdraw}>
        {t("challenge-withdraw")}
      </button>
    </Toast>
  );
}

/**
 * Holds a socket open for each challenge, since the lobby shows only those whose host is connected.
 * Returns whether any of the sockets is down.
 */
function useChallengeSockets(challenges: GameSummary[]): boolean {
  const [isDisconnected, setDisconnected] = useState(false);
  useEffect(() => {
    const stops = challenges.map(({ id }) =>
      watchGame(id, {
        onGame: (game) => game.free_seat ?? refreshChallenges(),
        onError(error) {
          if (error?.status === 404) refreshChallenges();
          else setDisconnected(error !== null);
        },
      }),
    );
    return () => {
      for (const stop of stops) stop();
      setDisconnected(false);
    };
  }, [challenges.map(({ id }) => id).join()]);
  return isDisconnected;
}

/**
 * Fetches each challenge that is no longer open, and calls `onAccepted` if its game has just begun.
 * The open ones' ids are kept in the browser's storage, so that a reload misses none.
 */
function useAcceptance(challenges: GameSummary[] | undefined, onAccepted: (game: Game) => void) {
  const key = `challenges-${useMe()?.id}`;
  useEffect(() => {
    if (!challenges) return;
    const open = challenges.map(({ id }) => id);
    const gone = (readStored(key) ?? "").split(" ").filter((id) => id && !open.includes(id));
    writeStored(key, open.join(" "));
    const checkAccepted = (game: Game) => {
      const hasJustBegun = !game.free_seat && !game.over && game.ply < 2;
      if (hasJustBegun && game.seats.length > 0) onAccepted(game);
    };
    for (const id of gone) fetchGame(id).then(checkAccepted, asApiError);
  }, [challenges]);
}

function describeAcceptance(game: Game): string {
  const name = nicknameOf(game, opposite(game.seats[0] ?? "white"));
  return name ? t("challenge-accepted", { name }) : t("challenge-accepted-unnamed");
}
