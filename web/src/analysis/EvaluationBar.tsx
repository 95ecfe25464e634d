import "./evaluation-bar.css";
import { useRef } from "preact/hooks";
import type { Side } from "../api/types";
import { t } from "../messages/translate";

/** Shows White's winning chance, a percentage, as a bar along the board's edge. */
export function EvaluationBar({ chance, bottom }: { chance?: number; bottom: Side }) {
  // The bar keeps its last value while the engine thinks.
  const shown = useRef(50);
  shown.current = chance ?? shown.current;
  const percent = Math.round(shown.current);
  return (
    <div
      class={`evaluation-bar from-${bottom}`}
      title={t("analysis-chances", { white: percent, black: 100 - percent })}
      aria-hidden="true"
    >
      <div style={{ flexBasis: `${percent}%` }} />
    </div>
  );
}
