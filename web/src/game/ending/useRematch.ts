import { useRef } from "preact/hooks";
import { useLocation } from "preact-iso/router";
import { asApiError } from "../../api/client";
import { createRematch, dropRematch } from "../../api/games";
import type { Game } from "../../api/types";
import { useRequest } from "../../api/useRequest";
import { opposite } from "../../board/pieces";
import type { Notices } from "../../panel/useNotice";
import { useOnChange } from "../../ui/useOnChange";

export interface Rematch {
  /** Whose offer stands, if any does. */
  offer?: "own" | "other";
  /** Starts the rematch, offers it or accepts it. */
  ask(): void;
  /** Withdraws the offer or declines it. */
  drop(): void;
}

/** A watcher gets no rematch of their own, but follows the players to theirs. */
export function useRematch(
  game: Game,
  receive: (game: Game) => void,
  { notify, notifyError }: Notices,
): Rematch | undefined {
  const { route } = useLocation();
  const { run } = useRequest();
  const withdrawn = useRef(false);

  useOnChange(game.rematch, () => route(`/games/${game.rematch}`));
  useOnChange(game.rematch_offer, (by) => {
    if (!by || !game.seats.includes(by) || game.rematch || withdrawn.current) return;
    notify({ title: "No rematch", text: `${game[opposite(by)]} has declined the rematch.` });
  });

  function send(request: typeof createRematch) {
    const follow = (answer: Game) =>
      answer.id === game.id ? receive(answer) : route(`/games/${answer.id}`);
    withdrawn.current = request === dropRematch;
    run(() => request(game.id).then(follow, (error) => notifyError(asApiError(error))));
  }

  const hasOpponent = game.opponent !== "imported" && game.ending?.kind !== "player_removed";
  if (game.seats.length === 0 || !hasOpponent) return undefined;
  const by = game.rematch ? null : game.rematch_offer;
  return {
    offer: by ? (game.seats.includes(by) ? "own" : "other") : undefined,
    ask: () => send(createRematch),
    drop: () => send(dropRematch),
  };
}
