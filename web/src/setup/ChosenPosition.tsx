import type { Side } from "../api/types";
import { Diagram } from "../board/Diagram";
import { readSetup, writeSetup } from "../board/fen";
import { SIDE_NAMES, sideToMove } from "../board/pieces";
import { analysisUrl } from "../ui/urls";
import type { Start } from "./StartChoice";

/** Shows whoever has come from the free board that their position has come along. */
export function ChosenPosition({ start, bottom }: { start: Start; bottom: Side }) {
  const fen = writeSetup(readSetup(start.fen ?? ""));
  return (
    <section class="chosen-position card">
      <Diagram fen={fen} bottom={bottom} />
      <div>
        <h2>From your position</h2>
        <p>{SIDE_NAMES[sideToMove(fen)]} moves first.</p>
        <a href={analysisUrl({ ...start, bottom }, "/analysis/setup")}>Change the position</a>
      </div>
    </section>
  );
}
