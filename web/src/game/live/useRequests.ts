import { useMemo, useRef, useState } from "preact/hooks";
import { type ApiError, asApiError } from "../../api/client";
import { fetchGame, sendAction, sendMove } from "../../api/games";
import type { Action, Game, LegalMove, Side } from "../../api/types";
import { coach } from "../../setup/preferences";

const CONFLICT = 409;
const RESENDS = 10;
const RESEND_MS = 1000;

export type Act = (action: Action, side: Side, move?: string) => void;

/** Sends a player's moves and actions, one at a time and in the order they were made. */
export function useRequests(
  game: Game,
  receive: (game: Game) => void,
  onFailure: (error: ApiError) => void,
) {
  const [guess, setGuess] = useState<{ version: number; move: LegalMove }>();
  const queue = useRef({ version: -1, done: Promise.resolve(true) });
  const turnBegan = useMemo(() => performance.now(), [game.ply]);
  /** By version: what the player's own move made of it. */
  const ownMoves = useRef(new Map<number, Game>());
  const unanswered = useRef(new Set<string>());

  /** A request is about the game on the screen, and the player's own moves not yet shown there. */
  function meant(seen: Game): Game {
    const next = ownMoves.current.get(seen.version);
    return next ? meant(next) : seen;
  }

  async function perform(request: (game: Game) => Promise<Game>): Promise<boolean> {
    try {
      receive(await request(meant(game)));
      return true;
    } catch (error) {
      const failure = asApiError(error);
      if (failure.status === CONFLICT) await fetchGame(game.id).then(receive, asApiError);
      setGuess(undefined);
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

  /** Tells whether the move was made. */
  function attempt(text: string) {
    const thought = (performance.now() - turnBegan) / 1000;
    const resends = game.opponent === "friend" ? RESENDS : 0;
    return enqueue(async (now) => {
      const answer = await persist(() => sendMove(now, text, coach.get(), thought), resends);
      if (answer.version > now.version && answer.ply === now.ply + 1)
        ownMoves.current.set(now.version, answer);
      return answer;
    });
  }

  function play(move: LegalMove) {
    setGuess({ version: game.version, move });
    attempt(move.uci);
  }

  /** Asking again while a slow server has yet to answer is the same request, not a second one. */
  const act: Act = async (action, side, move) => {
    const request = [game.version, action, side].join();
    if (unanswered.current.has(request)) return;
    unanswered.current.add(request);
    await enqueue((now) => sendAction(now, action, side, move));
    unanswered.current.delete(request);
  };

  /** A legal move that is shown, though the server has not confirmed it yet. */
  const pending = guess?.version === game.version ? guess.move : undefined;
  return { pending, play, attempt, act };
}

/** A move is harmless to send twice, so one that got no answer is sent again. */
async function persist(send: () => Promise<Game>, resends: number): Promise<Game> {
  try {
    return await send();
  } catch (error) {
    const answered = (asApiError(error).status ?? 502) < 502;
    if (answered || resends === 0) throw error;
    await new Promise((resolve) => setTimeout(resolve, RESEND_MS));
    return persist(send, resends - 1);
  }
}
