import { Star, StarHalf } from "lucide-preact";
import type { Opponent } from "../api/types";
import { t } from "../messages/translate";
import { Face } from "./Face";

const VICTORIES = { helped: "ui-beaten-with-help", unaided: "ui-beaten-unaided" } as const;

/** A character's face, with the star that the player has won from it. */
export function Portrait({ id, victory }: Pick<Opponent, "id" | "victory">) {
  return (
    <span class="portrait">
      <Face id={id} />
      {victory && (
        <span
          class={`victory ${victory}`}
          role="img"
          title={t(VICTORIES[victory])}
          aria-label={t(VICTORIES[victory])}
        >
          <Star />
          {victory === "helped" && <StarHalf />}
        </span>
      )}
    </span>
  );
}
