import "./board.css";
import type { ComponentChildren } from "preact";
import { useMemo } from "preact/hooks";
import type { Frame, Side, Step } from "../api/types";
import { t } from "../messages/translate";
import { describeMoves } from "./describe";
import { squareAt } from "./geometry";
import { type Marking, Marks } from "./Marks";
import { PieceIcon } from "./PieceIcon";
import { PieceLayer } from "./PieceLayer";
import { PromotionDialog } from "./PromotionDialog";
import { describeSquare, type Piece, placementOf, sideToMove } from "./pieces";
import { Squares } from "./Squares";
import { type Drag, useDrag } from "./useDrag";
import { useDrawnMarks } from "./useDrawnMarks";
import { type MoveInput, useMoveInput } from "./useMoveInput";

/** What keys do while the board has the focus, each given the square under the cursor. */
export type BoardKeys = Record<string, (square: string) => void>;

interface Props {
  /** The position, and the move that led to it if there was one. */
  frame: Frame | Step;
  bottom: Side;
  marking?: Marking;
  /** Without it the pieces cannot be moved. */
  input?: MoveInput;
  /** Receives the squares that are chosen while the pieces cannot be moved. */
  onPick?(square: string): void;
  /** Receives the square of a piece that is dragged off the board. */
  onRemove?(square: string): void;
  /** The squares to highlight, for a frame that does not include its move. */
  lastMove?: string[];
  /** Translated labels for what `children` draw on squares, such as a lesson's stars. */
  notes?: Record<string, string>;
  keys?: BoardKeys;
  /** Receives the answers to the keys that ask about a square. */
  onReadout(text: string): void;
  /** Answers the key that asks where a piece can go, when `input` has no moves to tell it by. */
  lookUpMoves?(square: string): void;
  /** Shown on top of the board. */
  children?: ComponentChildren;
}

/** A board for mouse, touch and keyboard. It knows no rules, and nothing of games. */
export function Board(props: Props) {
  const { frame, bottom, marking, input, onPick, lastMove, notes, keys, onReadout, children } =
    props;
  const placement = useMemo(() => placementOf(frame.fen), [frame.fen]);
  const selection = useMoveInput(frame.fen, placement, input);
  const drawing = useDrawnMarks(frame.fen, bottom);
  const { drag, ...dragging } = useDrag({
    bottom,
    canLift: selection.canLift,
    onDrop: selection.drop,
    onRemove: props.onRemove,
    onClick: (!input && onPick) || selection.choose,
  });

  const held = drag?.returning ? undefined : drag;
  const selected = held?.from ?? selection.selected;
  const hovered = held && squareAt(held.at, bottom);
  const leaving = Boolean(props.onRemove && held && !hovered);
  const highlights = {
    selected,
    hovered,
    check: frame.check,
    lastMove: "uci" in frame ? [frame.from_square, frame.to_square] : (lastMove ?? []),
    notes,
    destinations: selection.movesFrom(selected).flatMap((move) => move.drops),
  };

  const allKeys: BoardKeys = {
    Escape: selection.cancel,
    o: (square) => onReadout(describeSquare(square, placement.get(square))),
    m: (square) => {
      const from = selected ?? square;
      if (input?.moves.length) onReadout(describeMoves(from, frame.fen, input.moves));
      else if (props.lookUpMoves) props.lookUpMoves(from);
      else onReadout(t("board-no-move-asked"));
    },
    ...keys,
  };

  function onKey(event: KeyboardEvent, square: string) {
    if (allKeys[event.key]) event.preventDefault();
    allKeys[event.key]?.(square);
  }

  return (
    <div class={input ? "board playable" : "board"}>
      {/* biome-ignore lint/a11y/noStaticElementInteractions: the squares inside are buttons */}
      <div
        class="board-surface"
        // A second tap can only pick a piece up or put it back. On other boards it is an answer.
        data-repeats={input ? true : undefined}
        onPointerDown={both(dragging.down, drawing.down)}
        onPointerMove={both(dragging.move, drawing.move)}
        onPointerLeave={dragging.move}
        onTouchMove={dragging.touchMove}
        onPointerUp={both(dragging.up, drawing.up)}
        onPointerCancel={dragging.cancel}
        onContextMenu={both((event) => event.preventDefault(), dragging.cancel)}
      >
        <Squares {...{ placement, bottom, highlights, onKey }} onClick={dragging.click} />
      </div>
      <PieceLayer fen={frame.fen} bottom={bottom} lifted={drag?.from} />
      <svg class="board-layer" viewBox="0 0 8 8" aria-hidden="true">
        {marking && <Marks marking={marking} bottom={bottom} />}
        <Marks marking={drawing.marking} bottom={bottom} />
      </svg>
      {drag && <DraggedPiece {...{ drag, leaving }} piece={placement.get(drag.from)} />}
      {selection.promotions && (
        <PromotionDialog
          side={sideToMove(frame.fen)}
          moves={selection.promotions}
          onChoose={selection.play}
          onCancel={selection.cancel}
        />
      )}
      {children}
    </div>
  );
}

function both<E extends Event>(first: (event: E) => void, second: (event: E) => void) {
  return (event: E) => {
    first(event);
    second(event);
  };
}

/** The piece under the pointer. It stays over the board, so that dragging never widens the page. */
function DraggedPiece({ drag, leaving, piece }: { drag: Drag; leaving: boolean; piece?: Piece }) {
  const offset = (center: number) => `${Math.min(Math.max(center - 0.5, 0), 7) * 100}%`;
  return (
    <div
      class={drag.returning ? "dragged-piece returning" : "dragged-piece"}
      style={{ translate: `${offset(drag.at.x)} ${offset(drag.at.y)}`, opacity: leaving ? 0.3 : 1 }}
    >
      {piece && <PieceIcon {...piece} />}
    </div>
  );
}
