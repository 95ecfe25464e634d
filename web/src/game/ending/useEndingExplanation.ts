import { useEffect, useState } from "preact/hooks";
import type { Detail, Game } from "../../api/types";
import { t } from "../../messages/translate";
import { announce } from "../../ui/announce";

const STEP_MS = 900;

/** Shows one point of an ending's explanation on the board, or plays out its mate. */
export function useEndingExplanation(game: Game, ply: number, goTo: (ply: number) => void) {
  const [chosen, choose] = useState<Detail>();
  const [played, setPlayed] = useState<number>();
  const line = game.ending?.line ?? [];
  const step = played !== undefined && ply === game.ply ? line[played - 1] : undefined;

  useEffect(() => {
    if (ply !== game.ply) return setPlayed(undefined);
    if (played === undefined || played === line.length) return;
    const timer = setTimeout(() => setPlayed(played + 1), played ? STEP_MS : STEP_MS / 3);
    return () => clearTimeout(timer);
  }, [played, ply]);

  useEffect(() => {
    if (step) announce(t("panel-move-sentence", { move: step.words }));
  }, [step]);

  function show(detail?: Detail) {
    setPlayed(undefined);
    choose(detail);
    goTo(detail?.ply ?? game.ply);
    scrollTo({ top: 0 }); // On a phone, the board is above the list of points.
  }

  function playOut() {
    show(undefined);
    setPlayed(0);
  }

  const detail = chosen && (chosen.ply ?? game.ply) === ply ? chosen : undefined;
  return { detail, step, show, playOut };
}

export type EndingExplanation = ReturnType<typeof useEndingExplanation>;
