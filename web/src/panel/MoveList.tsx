import "./moves.css";
import { ChevronFirst, ChevronLast, ChevronLeft, ChevronRight } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { PlayedMove } from "../api/types";
import { PieceIcon } from "../board/PieceIcon";
import { pieceNameOfLetter } from "../board/pieces";
import { t } from "../messages/translate";
import { IconButton } from "../ui/IconButton";

interface Props {
  history: PlayedMove[];
  ply: number;
  goTo(ply: number): void;
  /** Returns what to show after a move, such as its grade. */
  mark?(index: number): ComponentChildren;
  /** More buttons, for the row that steps through the moves. */
  children?: ComponentChildren;
}

/** The moves of a game, with the buttons that step through them. `ply` moves are on the board. */
export function MoveList({ history, ply, goTo, mark, children }: Props) {
  const sheet = useRef<HTMLDivElement>(null);
  const end = history.length;

  // By hand, because scrollIntoView would also scroll the board off a phone's screen.
  useLayoutEffect(() => {
    const box = sheet.current as HTMLElement;
    const move = box.querySelector<HTMLElement>("[aria-current]");
    if (box.contains(document.activeElement)) move?.focus({ preventScroll: true });
    const centering = new ResizeObserver(() => {
      box.scrollTop = move ? move.offsetTop - (box.clientHeight - move.offsetHeight) / 2 : 0;
    });
    centering.observe(box);
    return () => centering.disconnect();
  }, [ply, end]);

  return (
    <section class="moves card" aria-label={t("panel-moves")}>
      <div class="score-sheet" ref={sheet}>
        {end === 0 && <small>{t("panel-no-moves")}</small>}
        <ol>
          {history.map((move, index) => (
            <li key={move.number + move.side} class={move.side}>
              {(move.side === "white" || index === 0) && <small>{move.number}</small>}
              <button
                type="button"
                title={move.words}
                aria-current={index === ply - 1 || undefined}
                tabIndex={index === Math.max(ply - 1, 0) ? 0 : -1}
                onClick={() => goTo(index + 1)}
              >
                <Notation move={move} />
                {mark?.(index)}
              </button>
            </li>
          ))}
        </ol>
      </div>
      <div class="move-tools">
        <IconButton
          icon={ChevronFirst}
          label={t("panel-go-to-start")}
          inactive={ply === 0}
          onClick={() => goTo(0)}
        />
        <IconButton
          icon={ChevronLeft}
          label={t("panel-previous-move")}
          repeats
          inactive={ply === 0}
          onClick={() => goTo(ply - 1)}
        />
        <IconButton
          icon={ChevronRight}
          label={t("panel-next-move")}
          repeats
          inactive={ply === end}
          onClick={() => goTo(ply + 1)}
        />
        <IconButton
          icon={ChevronLast}
          label={t("panel-latest-move")}
          inactive={ply === end}
          onClick={() => goTo(end)}
        />
        {children}
      </div>
    </section>
  );
}

/** Shows a move with a picture in place of the piece's letter, which a beginner has not learnt yet. */
export function Notation({ move: { san, side, words } }: { move: PlayedMove }) {
  const letter = san.match(/^[KQRBN]/)?.[0] ?? "";
  const name = pieceNameOfLetter(letter) ?? (san.startsWith("O") ? "king" : "pawn");
  return (
    <>
      <PieceIcon side={side} name={name} />
      <span aria-hidden="true">{san.slice(letter.length)}</span>
      <span class="visually-hidden">{words}</span>
    </>
  );
}
