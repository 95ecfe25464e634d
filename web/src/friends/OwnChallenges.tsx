import { useEffect, useState } from "preact/hooks";
import { useLocation } from "preact-iso/router";
import { asApiError } from "../api/client";
import { fetchGame } from "../api/games";
import type { Game, GameSummary } from "../api/types";
import { useRequest } from "../api/useRequest";
import { watchGame } from "../api/watchGame";
import { opposite, SIDE_NAMES } from "../board/pieces";
import { useMe } from "../players/me";
import { playSound } from "../ui/sound";
import { readStored, writeStored } from "../ui/storage";
import { Toast } from "../ui/Toast";
import { setListed } from "./api";
import { forgetChallenges, isBusyPlaying, refreshChallenges, useOwnChallenges } from "./challenges";

const LABEL = "Your challenge";
const WAITING = "Your challenge is open in the lobby.";
const WAITING_SEVERAL = "Your challenges are open in the lobby.";
const CUT_OFF = "Your challenge is out of the lobby until the connection is back.";
const ARRIVAL_SHOWN_MS = 8000;

const pageOf = ({ id }: GameSummary) => `/games/${id}`;

/** On every page: keeps the player's challenges in the lobby, and tells when one is accepted. */
export function OwnChallenges() {
  const { path, route } = useLocation();
  const challenges = useOwnChallenges();
  const isCutOff = useAttendance(challenges ?? []);
  const [accepted, setAccepted] = useState<Game>();
  const { run, problem } = useRequest();
  const hasArrived = accepted && path === pageOf(accepted);

  useEffect(() => forgetChallenges, []);
  // Another tab may have posted or withdrawn one.
  useEffect(() => {
    refreshChallenges();
    addEventListener("focus", refreshChallenges);
    return () => removeEventListener("focus", refreshChallenges);
  }, [path]);

  useAcceptance(challenges, (game) => {
    if (location.pathname === pageOf(game)) return;
    setAccepted(game);
    playSound("question");
    // A tab in the background is not the one that the player is using.
    if (!isBusyPlaying() && !document.hidden) route(pageOf(game));
  });

  useEffect(() => {
    if (!hasArrived) return;
    const forget = () => setAccepted(undefined);
    const timer = setTimeout(forget, ARRIVAL_SHOWN_MS);
    return () => {
      clearTimeout(timer);
      forget();
    };
  }, [hasArrived]);

  if (accepted) {
    return (
      <Toast key={accepted.id} label={LABEL} text={describeAcceptance(accepted)}>
        {!hasArrived && (
          <a class="button primary" href={pageOf(accepted)}>
            Go to the game
          </a>
        )}
      </Toast>
    );
  }
  if (!challenges?.length || challenges.some((game) => path === pageOf(game))) return null;
  if (isCutOff) return <Toast label={LABEL} text={CUT_OFF} />;

  const withdraw = () =>
    run(async () => {
      await Promise.all(challenges.map(({ id }) => setListed(id, false)));
      await refreshChallenges();
    });
  return (
    <Toast label={LABEL} text={problem ?? (challenges.length > 1 ? WAITING_SEVERAL : WAITING)}>
      <button type="button" class="button" onClick={withdraw}>
        Withdraw
      </button>
    </Toast>
  );
}

/** A challenge is in the lobby while its maker has its socket open. Says whether one is lost. */
function useAttendance(challenges: GameSummary[]): boolean {
  const [isCutOff, setCutOff] = useState(false);
  useEffect(() => {
    const stops = challenges.map(({ id }) =>
      watchGame(id, {
        onGame: (game) => game.free_seat ?? refreshChallenges(),
        onTrouble(trouble) {
          if (trouble?.status === 404) refreshChallenges();
          else setCutOff(trouble !== null);
        },
      }),
    );
    return () => {
      for (const stop of stops) stop();
      setCutOff(false);
    };
  }, [challenges.map(({ id }) => id).join()]);
  return isCutOff;
}

/** Looks up each challenge that has left the list, also one that left it during a reload. */
function useAcceptance(challenges: GameSummary[] | undefined, onAccepted: (game: Game) => void) {
  const key = `challenges-${useMe()?.id}`;
  useEffect(() => {
    if (!challenges) return;
    const open = challenges.map(({ id }) => id);
    const gone = (readStored(key) ?? "").split(" ").filter((id) => id && !open.includes(id));
    writeStored(key, open.join(" "));
    const look = (game: Game) => {
      const hasJustBegun = !game.free_seat && !game.over && game.ply < 2;
      if (hasJustBegun && game.seats.length > 0) onAccepted(game);
    };
    for (const id of gone) fetchGame(id).then(look, asApiError);
  }, [challenges]);
}

function describeAcceptance(game: Game): string {
  const side = opposite(game.seats[0] ?? "white");
  if (game[side] === SIDE_NAMES[side]) return "Somebody has accepted your challenge.";
  return `${game[side]} has accepted your challenge.`;
}
