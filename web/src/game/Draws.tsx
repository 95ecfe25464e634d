import { useState } from "preact/hooks";
import type { Game } from "../api/types";
import { opposite, SIDE_NAMES } from "../board/pieces";
import { describeOffer } from "./remarks";
import type { Act } from "./useRequests";

interface Props {
  game: Game;
  act: Act;
}

export function DrawOffer({ game, act }: Props) {
  if (!game.draw_offer) return null;
  const side = opposite(game.draw_offer);
  const asked = game.seats.includes(side);
  return (
    <section class="prompt" aria-label="Draw offer">
      <p>
        {describeOffer(game)} {asked && `${SIDE_NAMES[side]}, do you agree?`}
      </p>
      {asked && (
        <div class="button-row">
          <button type="button" class="button primary" onClick={() => act("accept_draw", side)}>
            Accept
          </button>
          <button type="button" class="button" onClick={() => act("decline_draw", side)}>
            Decline
          </button>
        </div>
      )}
    </section>
  );
}

/** A draw that already stands needs no move. Otherwise dozens may do, so they share one list. */
export function Claims({ game, act }: Props) {
  const [chosen, setChosen] = useState<string>();
  const { claims, seats, turn } = game;
  const standing = claims.find(({ move }) => move === null);
  const claim = standing ?? claims.find(({ move }) => move === chosen) ?? claims[0];
  if (!claim || !seats.includes(turn)) return null;
  return (
    <section class="prompt" aria-label="Draw claim">
      <p>{claim.text}</p>
      <div class="button-row">
        {!standing && (
          <select
            class="field"
            aria-label="The move to declare"
            value={claim.move ?? ""}
            onChange={(event) => setChosen(event.currentTarget.value)}
          >
            {claims.map(({ kind, move, san }) => (
              <option key={kind + move} value={move ?? ""}>
                {san}
              </option>
            ))}
          </select>
        )}
        <button
          type="button"
          class="button primary"
          onClick={() => act("claim_draw", turn, claim.move ?? undefined)}
        >
          Claim the draw
        </button>
      </div>
    </section>
  );
}
