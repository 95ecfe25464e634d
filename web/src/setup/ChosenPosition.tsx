import type { Side } from "../api/types";
import { Diagram } from "../board/Diagram";
import { readSetup, writeSetup } from "../board/fen";
import { sideToMove } from "../board/pieces";
import { sideArg, t } from "../messages/translate";
import { analysisUrl } from "../ui/urls";
import type { Start } from "./StartChoice";

/** Shows the starting position that the player has brought from the free board. */
export function ChosenPosition({ start, bottom }: { start: Start; bottom: Side }) {
  const fen = writeSetup(readSetup(start.fen ?? ""));
  return (
    <section class="chosen-position card">
      <Diagram fen={fen} bottom={bottom} />
      <div>
        <h2>{t("newgame-chosen-position")}</h2>
        <p>{t("newgame-side-begins", { side: sideArg(sideToMove(fen)) })}</p>
        <a href={analysisUrl({ ...start, bottom }, "/analysis/setup")}>
          {t("newgame-change-position")}
        </a>
      </div>
    </section>
  );
}
