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

/** Runs on every page. It keeps the player's challenges listed, and says when one is accepted. */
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
    // A tab in the background is not the one that the player is using.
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

/** Keeps each challenge's socket open, which lists it in the lobby. Returns whether one is down. */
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

/** Looks up each challenge that has left the list, also one that left it during a reload. */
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
