import { useRef, useState } from "preact/hooks";
import { type ApiError, asApiError, fetchGame, sendAction, sendMove } from "../api/client";
import type { Action, Game, LegalMove, Side } from "../api/types";
import { coach } from "./useCoach";

const CONFLICT = 409;

export type Act = (action: Action, side: Side, move?: string) => void;

/** Sends a player's moves and actions, one at a time and in the order they were made. */
export function useRequests(
  game: Game,
  receive: (game: Game) => void,
  onFailure: (error: ApiError) => void,
) {
  const [guess, setGuess] = useState<{ version: number; move: LegalMove }>();
  const queue = useRef<Promise<unknown>>(Promise.resolve());
  const newest = useRef(game);
  if (game.version > newest.current.version) newest.current = game;

  function accept(answer: Game) {
    if (answer.version > newest.current.version) newest.current = answer;
    receive(answer);
  }

  async function perform(request: (game: Game) => Promise<Game>): Promise<boolean> {
    try {
      accept(await request(newest.current));
      return true;
    } catch (error) {
      const failure = asApiError(error);
      if (failure.status === CONFLICT) await fetchGame(game.id).then(accept, asApiError);
      setGuess(undefined);
      onFailure(failure);
      return false;
    }
  }

  function enqueue(request: (game: Game) => Promise<Game>): Promise<boolean> {
    const outcome = queue.current.then(() => perform(request));
    queue.current = outcome.catch(reportError);
    return outcome;
  }

  /** Tells whether the move was made. */
  const attempt = (text: string) => enqueue((now) => sendMove(now, text, coach.get()));

  function play(move: LegalMove) {
    setGuess({ version: game.version, move });
    attempt(move.uci);
  }

  const act: Act = (action, side, move) => enqueue((now) => sendAction(now, action, side, move));

  /** A legal move that is shown, though the server has not confirmed it yet. */
  const pending = guess?.version === game.version ? guess.move : undefined;
  return { pending, play, attempt, act };
}
