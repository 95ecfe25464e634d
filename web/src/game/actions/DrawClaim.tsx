import "./actions.css";
import { useState } from "preact/hooks";
import type { Game } from "../../api/types";
import { placementOf } from "../../board/pieces";
import { pieceArg, t } from "../../messages/translate";
import type { Act } from "../live/useRequestQueue";

/**
 * Offers to claim a draw by repetition or the fifty-move rule. If the draw needs one more move,
 * the player declares it from a list, since dozens of moves may do.
 */
export function DrawClaim({ game, act }: { game: Game; act: Act }) {
  const [chosen, setChosen] = useState<string>();
  const { claims, seats, turn } = game;
  const standing = claims.find(({ move }) => move === null);
  const claim = standing ?? claims.find(({ move }) => move === chosen) ?? claims[0];
  const claimant = seats.includes(turn) ? turn : standing && seats[0];
  if (!claim || !claimant) return null;
  return (
    <section class="prompt" aria-label={t("gamepage-claim-label")}>
      <p>{claim.text}</p>
      <div class="claim">
        {!standing && (
          <select
            class="field"
            aria-label={t("gamepage-claim-move-label")}
            value={claim.move ?? ""}
            onChange={(event) => setChosen(event.currentTarget.value)}
          >
            {claims.map(({ kind, move }) => (
              <option key={kind + move} value={move ?? ""}>
                {describeDeclaredMove(game, move)}
              </option>
            ))}
          </select>
        )}
        <button
          type="button"
          class="button primary"
          onClick={() => act("claim_draw", claimant, claim.move ?? undefined)}
        >
          {t("gamepage-claim-draw")}
        </button>
      </div>
    </section>
  );
}

function describeDeclaredMove(game: Game, uci: string | null): string {
  const move = game.legal.find((legal) => legal.uci === uci);
  const piece = move && placementOf(game.fen).get(move.from_square);
  if (!move || !piece) return "";
  return t("gamepage-claim-move", {
    piece: pieceArg(piece.name),
    from: move.from_square,
    to: move.to_square,
  });
}
