import { useEffect, useRef, useState } from "preact/hooks";
import { asApiError } from "../api/client";
import { fetchGame, type SmallGame } from "./api";

export const REPLY_DELAY_MS = 600;
export const POLL_MS = 1000;

/** Holds the newest version of a small game, and decides which of its positions is shown. */
export function useSmallGame(initial: SmallGame) {
  const [game, setGame] = useState(initial);
  const [browsedPly, setBrowsedPly] = useState<number>();
  const [isReplyDelayed, setReplyDelayed] = useState(false);
  const [problem, setProblem] = useState<string>();
  const newest = useRef(initial);

  /** Answers can cross, so one that is not newer is dropped. */
  function update(next: SmallGame) {
    const known = newest.current;
    if (next.version <= known.version) return;
    newest.current = next;
    // The computer's reply comes with the player's move, and is shown a moment late.
    setReplyDelayed(next.opponent === "computer" && next.history.length > known.history.length + 1);
    setBrowsedPly(undefined);
    setGame(next);
  }

  useEffect(() => {
    if (!isReplyDelayed) return;
    const timer = setTimeout(() => setReplyDelayed(false), REPLY_DELAY_MS);
    return () => clearTimeout(timer);
  }, [isReplyDelayed, game.version]);

  const waitsForFriend = game.opponent === "friend" && game.legal.length === 0 && !game.has_rematch;
  useEffect(() => {
    let isAsking = false;
    async function refresh() {
      if (isAsking || document.hidden) return;
      isAsking = true;
      try {
        update(await fetchGame(initial.id));
        setProblem(undefined);
      } catch (error) {
        setProblem(asApiError(error).message);
      }
      isAsking = false;
    }
    const timer = waitsForFriend || problem ? setInterval(refresh, POLL_MS) : undefined;
    // Another tab may have moved in the meantime.
    document.addEventListener("visibilitychange", refresh);
    return () => {
      clearInterval(timer);
      document.removeEventListener("visibilitychange", refresh);
    };
  }, [waitsForFriend, problem]);

  const last = game.history.length;
  return {
    game,
    update,
    /** Why the game could not be refreshed, while that is so. */
    problem,
    ply: browsedPly ?? last - Number(isReplyDelayed),
    isReplyDelayed,
    goTo: (wanted: number) => setBrowsedPly(wanted >= last ? undefined : Math.max(wanted, 0)),
  };
}
