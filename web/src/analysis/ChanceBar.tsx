import "./chance.css";
import { useRef } from "preact/hooks";
import type { Side } from "../api/types";
import { t } from "../messages/translate";

/** White's winning chance, in percent, along the board's edge. The engine's lines put it in words. */
export function ChanceBar({ chance, bottom }: { chance?: number; bottom: Side }) {
  // It stays where it was while the engine thinks.
  const shown = useRef(50);
  shown.current = chance ?? shown.current;
  const percent = Math.round(shown.current);
  return (
    <div
      class={`chance-bar from-${bottom}`}
      title={t("analysis-chances", { white: percent, black: 100 - percent })}
      aria-hidden="true"
    >
      <div style={{ flexBasis: `${percent}%` }} />
    </div>
  );
}
