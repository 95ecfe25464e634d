import "./squares.css";
import { useRef, useState } from "preact/hooks";
import type { Side } from "../api/types";
import { t } from "../messages/translate";
import { announce } from "../ui/announce";
import { isDark, rowsOf } from "./geometry";
import { cursorAfter } from "./keyboardCursor";
import { describeSquare, type Placement } from "./pieces";

interface Highlights {
  selected?: string;
  hovered?: string;
  check: string | null;
  lastMove: string[];
  destinations: string[];
  notes?: Record<string, string>;
}

interface Props {
  placement: Placement;
  bottom: Side;
  highlights: Highlights;
  onClick(event: MouseEvent, square: string): void;
  /** Receives the keys that do not move the focus. */
  onKey(event: KeyboardEvent, square: string): void;
}

/** The 64 squares as buttons, with one stop for the Tab key. */
export function Squares({ placement, bottom, highlights, onClick, onKey }: Props) {
  const grid = useRef<HTMLTableElement>(null);
  const [cursor, setCursor] = useState(bottom === "white" ? "e2" : "e7");

  function onKeyDown(event: KeyboardEvent, square: string) {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const next = cursorAfter(event, square, placement, bottom);
    if (!next) return onKey(event, square);
    event.preventDefault();
    // A cursor that cannot go on says where it still is.
    if (next === square) announce(describeSquare(square, placement.get(square)));
    grid.current?.querySelector<HTMLElement>(`[data-square=${next}]`)?.focus();
  }

  return (
    // biome-ignore lint/a11y/noNoninteractiveElementToInteractiveRole: ARIA's own pattern for a grid
    <table class="squares" role="grid" aria-label={t("board-label")} ref={grid}>
      <tbody>
        {rowsOf(bottom).map((row, y) => (
          <tr key={row[0]?.[1]}>
            {row.map((square, x) => (
              <td key={square}>
                <button
                  type="button"
                  {...attributesOf(square, placement, highlights)}
                  data-square={square}
                  data-rank={x === 0 ? square[1] : undefined}
                  data-file={y === 7 ? square[0] : undefined}
                  tabIndex={square === cursor ? 0 : -1}
                  onFocus={() => setCursor(square)}
                  onMouseDown={leaveFocusOffTheBoard}
                  onClick={(event) => onClick(event, square)}
                  onKeyDown={(event) => onKeyDown(event, square)}
                />
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** After a move with the mouse, the arrow keys should browse the game and not the squares. */
function leaveFocusOffTheBoard(event: MouseEvent) {
  event.preventDefault();
  (document.activeElement as HTMLElement | null)?.blur();
}

function attributesOf(square: string, placement: Placement, highlights: Highlights) {
  const states = {
    dark: isDark(square),
    occupied: placement.has(square),
    selected: square === highlights.selected,
    hovered: square === highlights.hovered,
    check: square === highlights.check,
    "last-move": highlights.lastMove.includes(square),
    destination: highlights.destinations.includes(square),
  };
  const facts = [
    describeSquare(square, placement.get(square)),
    highlights.notes?.[square],
    states.check && t("board-square-in-check"),
    states.destination && t("board-square-legal-move"),
  ].flatMap((fact) => fact || []);
  const classes = Object.entries(states).flatMap(([name, holds]) => (holds ? name : []));
  return {
    class: classes.join(" "),
    "aria-label": t("board-square-label", { facts }),
    "aria-pressed": states.selected || undefined,
  };
}
