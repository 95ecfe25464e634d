import { useRef } from "preact/hooks";
import { useLocation } from "preact-iso/router";
import { asApiError } from "../../api/client";
import { createRematch, dropRematch } from "../../api/games";
import type { Game } from "../../api/types";
import { useRequest } from "../../api/useRequest";
import { opposite } from "../../board/pieces";
import { playerArg, t } from "../../messages/translate";
import type { Notices } from "../../panel/useNotice";
import { useOnChange } from "../../ui/useOnChange";

export interface Rematch {
  /** Whose offer stands, if any does. */
  offer?: "own" | "other";
  /** Starts the rematch, offers it or accepts it. */
  request(): void;
  /** Withdraws the offer or declines it. */
  cancel(): void;
}

/**
 * Returns the rematch controls of a seated player, and goes to the rematch once it is agreed.
 * A spectator gets no controls, but follows the players there.
 */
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
    notify({
      title: t("gamepage-rematch-declined-title"),
      text: t("gamepage-rematch-declined", { name: playerArg(game, opposite(by)) }),
    });
  });

  function send(request: typeof createRematch) {
    const follow = (answer: Game) =>
      answer.id === game.id ? receive(answer) : route(`/games/${answer.id}`);
    withdrawn.current = request === dropRematch;
    run(() => request(game.id).then(follow, (error) => notifyError(asApiError(error))));
  }

  const isPossible = game.policy.rematch && game.ending?.kind !== "player_removed";
  if (game.seats.length === 0 || !isPossible) return undefined;
  const by = game.rematch ? null : game.rematch_offer;
  return {
    offer: by ? (game.seats.includes(by) ? "own" : "other") : undefined,
    request: () => send(createRematch),
    cancel: () => send(dropRematch),
  };
}
