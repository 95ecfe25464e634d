import { Eraser, Hand } from "lucide-preact";
import { useRef } from "preact/hooks";
import { PieceIcon } from "../board/PieceIcon";
import { PIECE_NAMES, type Piece } from "../board/pieces";
import { pieceArg, sideArg, t } from "../messages/translate";
import type { Tool } from "./editing";

const SIDES = ["white", "black"] as const;
const PIECES = SIDES.map((side) => Object.values(PIECE_NAMES).map((name) => ({ side, name })));
const OTHER_TOOLS = [
  { tool: "move", label: t("editor-move-tool"), icon: <Hand /> },
  { tool: "erase", label: t("editor-erase-tool"), icon: <Eraser /> },
] as const;

interface Props {
  tool: Tool;
  choose(tool: Tool): void;
  put(square: string, piece: Piece): void;
}

/** The editor's tools. A piece is chosen and then put on squares, or dragged straight onto one. */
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
      {OTHER_TOOLS.map((other, row) => [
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
            onPointerMove={followPointer}
            onTouchMove={preventFling}
            onPointerUp={(event) => drop(event, piece)}
            onLostPointerCapture={endDrag}
          >
            <PieceIcon {...piece} />
          </button>
        )),
        <button
          key={other.tool}
          type="button"
          title={other.label}
          aria-label={other.label}
          aria-pressed={tool === other.tool}
          onClick={() => choose(other.tool)}
        >
          {other.icon}
        </button>,
      ])}
    </fieldset>
  );
}

/** Makes the button's piece follow the pointer during a drag. */
function followPointer({ currentTarget, pointerId, clientX, clientY }: PointerEvent) {
  const button = currentTarget as HTMLElement;
  if (!button.hasPointerCapture(pointerId)) return;
  button.classList.add("dragging");
  button.style.setProperty("--at", `${clientY}px auto auto ${clientX}px`);
}

/** Stops a drag from becoming a scroll fling, which would swallow the next tap. Taps still click. */
function preventFling(event: TouchEvent) {
  const { clientX = 0, clientY = 0 } = event.touches[0] ?? {};
  const left = document.elementFromPoint(clientX, clientY) !== event.currentTarget;
  if (left && event.cancelable) event.preventDefault();
}

function endDrag({ currentTarget }: PointerEvent) {
  (currentTarget as HTMLElement).classList.remove("dragging");
}
