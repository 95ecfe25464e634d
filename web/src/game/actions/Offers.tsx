import type { Game, Side } from "../../api/types";
import { opposite } from "../../board/pieces";
import { paragraph, sideArg, t } from "../../messages/translate";
import { describeOffer, OFFERS, type OfferKind } from "../commentary/offers";
import type { Rematch } from "../ending/useRematch";
import type { Act } from "../live/useRequestQueue";

/** Shows each standing offer of a takeback, a draw or a rematch, with the buttons to answer it. */
export function Offers({ game, act, rematch }: { game: Game; act: Act; rematch?: Rematch }) {
  const inGame = (kind: "takeback" | "draw") => (side: Side, agreed: boolean) =>
    act(`${agreed ? "accept" : "decline"}_${kind}`, side);
  return (
    <>
      <Offer game={game} kind="takeback" answer={inGame("takeback")} />
      <Offer game={game} kind="draw" answer={inGame("draw")} />
      {!game.rematch && (
        <Offer
          game={game}
          kind="rematch"
          answer={(_, agreed) => (agreed ? rematch?.request() : rematch?.cancel())}
        />
      )}
    </>
  );
}

interface Props {
  game: Game;
  kind: OfferKind;
  answer(side: Side, agreed: boolean): void;
}

function Offer({ game, kind, answer }: Props) {
  const by = game[`${kind}_offer`];
  if (!by) return null;
  const side = opposite(by);
  const asked = game.seats.includes(side);
  const question =
    game.seats.length > 1
      ? t("gamepage-offer-question-to-side", { side: sideArg(side) })
      : t("gamepage-offer-question");
  return (
    <section class="prompt" aria-label={t(OFFERS[kind].label)}>
      <p>{paragraph(describeOffer(game, kind), asked && question)}</p>
      {asked && (
        <div class="button-row">
          <button type="button" class="button primary" onClick={() => answer(side, true)}>
            {t("gamepage-offer-accept")}
          </button>
          <button type="button" class="button" onClick={() => answer(side, false)}>
            {t("gamepage-offer-decline")}
          </button>
        </div>
      )}
    </section>
  );
}
