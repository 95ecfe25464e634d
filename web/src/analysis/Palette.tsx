import "./palette.css";
import { Eraser, Hand } from "lucide-preact";
import { useRef } from "preact/hooks";
import { PieceIcon } from "../board/PieceIcon";
import { PIECE_NAMES, type Piece } from "../board/pieces";
import { pieceArg, sideArg, t } from "../messages/translate";

export type Tool = "move" | "erase" | Piece;

const SIDES = ["white", "black"] as const;
const PIECES = SIDES.map((side) => Object.values(PIECE_NAMES).map((name) => ({ side, name })));
const HANDS = [
  { tool: "move", label: t("editor-move-tool"), icon: <Hand /> },
  { tool: "erase", label: t("editor-erase-tool"), icon: <Eraser /> },
] as const;

interface Props {
  tool: Tool;
  choose(tool: Tool): void;
  put(square: string, piece: Piece): void;
}

/** A piece is chosen and then put on squares, or dragged straight onto one. */
export function Palette({ tool, choose, put }: Props) {
  const dropped = useRef(false);

  function drop({ clientX, clientY }: PointerEvent, piece: Piece) {
    const under = document.elementsFromPoint(clientX, clientY) as HTMLElement[];
    const square = under.find((element) => element.dataset.square)?.dataset.square;
    dropped.current = Boolean(square);
    if (square) put(square, piece);
  }

  /** A drag ends with a click, which must not change the tool. A key's click has no `detail`. */
  function click({ detail }: MouseEvent, piece: Piece) {
    if (!dropped.current || detail === 0) choose(tool === piece ? "move" : piece);
  }

  return (
    <fieldset class="palette card" aria-label={t("editor-palette")}>
      {HANDS.map((hand, row) => [
        ...(PIECES[row] ?? []).map((piece) => (
          <button
            key={piece.side + piece.name}
            type="button"
            aria-label={t("editor-piece", {
              side: sideArg(piece.side),
              piece: pieceArg(piece.name),
            })}
            aria-pressed={tool === piece}
            onClick={(event) => click(event, piece)}
            onPointerDown={(event) => event.currentTarget.setPointerCapture(event.pointerId)}
            onPointerMove={carry}
            onTouchMove={preventFling}
            onPointerUp={(event) => drop(event, piece)}
            onLostPointerCapture={release}
          >
            <PieceIcon {...piece} />
          </button>
        )),
        <button
          key={hand.tool}
          type="button"
          title={hand.label}
          aria-label={hand.label}
          aria-pressed={tool === hand.tool}
          onClick={() => choose(hand.tool)}
        >
          {hand.icon}
        </button>,
      ])}
    </fieldset>
  );
}

/** The button's picture follows the pointer. */
function carry({ currentTarget, pointerId, clientX, clientY }: PointerEvent) {
  const button = currentTarget as HTMLElement;
  if (!button.hasPointerCapture(pointerId)) return;
  button.classList.add("carrying");
  button.style.setProperty("--at", `${clientY}px auto auto ${clientX}px`);
}

/** A fling would swallow the next tap. A finger that stays on its button must still click. */
function preventFling(event: TouchEvent) {
  const { clientX = 0, clientY = 0 } = event.touches[0] ?? {};
  const left = document.elementFromPoint(clientX, clientY) !== event.currentTarget;
  if (left && event.cancelable) event.preventDefault();
}

function release({ currentTarget }: PointerEvent) {
  (currentTarget as HTMLElement).classList.remove("carrying");
}
