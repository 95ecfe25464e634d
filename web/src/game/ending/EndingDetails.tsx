import { Eye, Play } from "lucide-preact";
import type { Detail, Ending } from "../../api/types";
import { t } from "../../messages/translate";
import type { EndingExplanation } from "./useEndingExplanation";

const canBeShown = ({ squares, arrows, ply }: Detail) =>
  squares.length + arrows.length > 0 || ply !== null;

/** Lists the reasons why a game ended. Pressing one shows it on the board. */
export function EndingDetails({
  ending,
  explanation,
}: {
  ending: Ending;
  explanation: EndingExplanation;
}) {
  if (ending.details.length + ending.line.length === 0) return null;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, which keys must do too
    <section class="ending-details card" aria-label={t("gamepage-ending-details")} tabIndex={0}>
      {ending.line.length > 0 && (
        <button type="button" class="button" onClick={explanation.playOut}>
          <Play />
          {t("gamepage-show-mate")}
        </button>
      )}
      <ul>
        {ending.details.map((detail) => (
          <li key={detail.text}>
            {canBeShown(detail) ? (
              <button
                type="button"
                aria-pressed={detail.text === explanation.detail?.text}
                onClick={() =>
                  explanation.show(detail.text === explanation.detail?.text ? undefined : detail)
                }
              >
                <Eye />
                {detail.text}
              </button>
            ) : (
              <p>{detail.text}</p>
            )}
          </li>
        ))}
      </ul>
    </section>
  );
}
