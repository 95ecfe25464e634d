import { useMemo, useRef, useState } from "preact/hooks";
import { type ApiError, asApiError } from "../../api/client";
import { fetchGame, sendAction, sendMove } from "../../api/games";
import type { Action, Game, LegalMove, Side } from "../../api/types";
import { coach } from "../../setup/preferences";

const CONFLICT = 409;
/** From this status up, a proxy or the server says that the request was not dealt with. */
const BAD_GATEWAY = 502;
const MAX_RETRIES = 10;
const RETRY_MS = 1000;

export type Act = (action: Action, side: Side, move?: string) => void;

/** Sends a player's moves and actions, one at a time and in the order they were made. */
export function useRequestQueue(
  game: Game,
  receive: (game: Game) => void,
  onFailure: (error: ApiError) => void,
) {
  const [optimistic, setOptimistic] = useState<{ version: number; move: LegalMove }>();
  const queue = useRef({ version: -1, done: Promise.resolve(true) });
  const turnBegan = useMemo(() => performance.now(), [game.ply]);
  /** Maps a version of the game to the game after the player's own move in it. */
  const afterOwnMove = useRef(new Map<number, Game>());
  const actionsInFlight = useRef(new Set<string>());

  /** Returns the game that a request refers to: the one shown, plus own moves not yet shown. */
  function withOwnMoves(seen: Game): Game {
    const next = afterOwnMove.current.get(seen.version);
    return next ? withOwnMoves(next) : seen;
  }

  async function perform(request: (game: Game) => Promise<Game>): Promise<boolean> {
    try {
      receive(await request(withOwnMoves(game)));
      return true;
    } catch (error) {
      const failure = asApiError(error);
      if (failure.status === CONFLICT) await fetchGame(game.id).then(receive, asApiError);
      setOptimistic(undefined);
      onFailure(failure);
      return false;
    }
  }

  /** Once the socket has shown a later version, an answer that is still missing holds up nothing. */
  function enqueue(request: (game: Game) => Promise<Game>): Promise<boolean> {
    const { version, done } = queue.current;
    const waits = version === game.version || game.seats.length > 1;
    const outcome = (waits ? done : Promise.resolve()).then(() => perform(request));
    queue.current = { version: game.version, done: outcome.catch(() => false) };
    outcome.catch(reportError);
    return outcome;
  }

  /** Sends a move in any notation, and resolves to whether it was made. */
  function attempt(text: string) {
    const thought = (performance.now() - turnBegan) / 1000;
    const retries = game.policy.between_devices ? MAX_RETRIES : 0;
    return enqueue(async (basis) => {
      const answer = await sendWithRetries(
        () => sendMove(basis, text, coach.get(), thought),
        retries,
      );
      if (answer.version > basis.version && answer.ply === basis.ply + 1)
        afterOwnMove.current.set(basis.version, answer);
      return answer;
    });
  }

  /** Sends a legal move, and shows it at once. */
  function play(move: LegalMove) {
    setOptimistic({ version: game.version, move });
    attempt(move.uci);
  }

  /** Asking again while a slow server has yet to answer is the same request, not a second one. */
  const act: Act = async (action, side, move) => {
    const request = [game.version, action, side].join();
    if (actionsInFlight.current.has(request)) return;
    actionsInFlight.current.add(request);
    await enqueue((basis) => sendAction(basis, action, side, move));
    actionsInFlight.current.delete(request);
  };

  /** A legal move that is shown, though the server has not confirmed it yet. */
  const pending = optimistic?.version === game.version ? optimistic.move : undefined;
  return { pending, play, attempt, act };
}

/** A move is harmless to send twice, so one that got no answer is sent again. */
async function sendWithRetries(send: () => Promise<Game>, retries: number): Promise<Game> {
  try {
    return await send();
  } catch (error) {
    const answered = (asApiError(error).status ?? BAD_GATEWAY) < BAD_GATEWAY;
    if (answered || retries === 0) throw error;
    await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    return sendWithRetries(send, retries - 1);
  }
}
