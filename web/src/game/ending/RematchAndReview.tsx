import { RotateCcw } from "lucide-preact";
import type { Game } from "../../api/types";
import { t } from "../../messages/translate";
import { ReviewLink } from "../../review/ReviewLink";
import type { Rematch } from "./useRematch";

const LABELS = {
  none: "gamepage-rematch-button",
  own: "gamepage-rematch-withdraw",
  other: "gamepage-rematch-accept",
} as const;

/** The Rematch button and the Review link of a finished game. */
export function RematchAndReview({ game, rematch }: { game: Game; rematch?: Rematch }) {
  const own = rematch?.offer === "own";
  return (
    <div class="button-row rematch-and-review">
      {rematch && (
        <button
          type="button"
          class={own ? "button" : "button primary"}
          onClick={own ? rematch.cancel : rematch.request}
        >
          <RotateCcw />
          {t(LABELS[rematch.offer ?? "none"])}
        </button>
      )}
      <ReviewLink game={game} />
    </div>
  );
}
