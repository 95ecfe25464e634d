import { Keyboard, Repeat2 } from "lucide-preact";
import { useRef, useState } from "preact/hooks";
import { fetchAttackers, fetchPosition } from "../api/analysis";
import { asApiError } from "../api/client";
import type { Frame, PlayedMove, Step } from "../api/types";
import type { BoardKeys } from "../board/Board";
import { describeMoves } from "../board/describe";
import { announce } from "../ui/announce";
import { IconButton } from "../ui/IconButton";
import { describeMove } from "./describeMove";
import { KeyHelp } from "./KeyHelp";
import type { Notices } from "./useNotice";

const OVER = "The game is over, so no piece can move.";

interface Options {
  /** The position on the board, and the move that led to it. */
  frame: Frame | Step | PlayedMove;
  /** Whether the game ended in this position. */
  over?: boolean;
  sheet: { ply: number; goTo(ply: number): void };
  notices: Notices;
  flip(): void;
}

/** The keys and buttons of every board that has a list of moves beside it. */
export function useBoardTools({
  frame,
  over,
  sheet,
  notices: { notify, notifyError },
  flip,
}: Options) {
  const { fen } = frame;
  const { ply, goTo } = sheet;
  const shown = useRef(fen);
  shown.current = fen;
  const [helping, setHelping] = useState(false);
  const typedMove = useRef<HTMLInputElement>(null);

  const onReadout = (text: string) => notify({ title: "On the board", text });

  /** An answer that comes after the position has changed would be false, so it is dropped. */
  const ask = <T,>(request: Promise<T>, tell: (answer: T) => void) =>
    request.then(
      (answer) => shown.current === fen && tell(answer),
      (error) => notifyError(asApiError(error)),
    );

  const askAbout = (square: string) =>
    ask(fetchAttackers(fen, square), (answer) =>
      notify({ title: `What attacks ${square}?`, text: answer.text }, answer),
    );

  function lookUpMoves(square: string) {
    if (over) return onReadout(OVER);
    // Read as Chess960, a standard position has the same moves, so this serves both.
    ask(fetchPosition({ fen, chess960: true }), ({ legal, ending }) =>
      onReadout(ending ? ending.text : describeMoves(square, fen, legal)),
    );
  }

  function turn() {
    flip();
    announce("The board is flipped.");
  }

  const keys: BoardKeys = {
    a: askAbout,
    l: () => notify({ title: "The last move", text: describeLastMove(frame) }),
    t: () => notify({ title: "The clocks", text: "No clock runs here." }),
    A: () => goTo(ply - 1),
    D: () => goTo(ply + 1),
    f: turn,
    i: () =>
      typedMove.current ? typedMove.current.focus() : onReadout("No move can be typed here."),
    "?": () => setHelping(true),
  };

  return {
    keys,
    onReadout,
    lookUpMoves,
    askAbout,
    typedMove,
    buttons: (
      <>
        <IconButton icon={Repeat2} label="Flip the board" onClick={turn} />
        <IconButton icon={Keyboard} label="Keyboard help" onClick={() => setHelping(true)} />
      </>
    ),
    help: helping && <KeyHelp onClose={() => setHelping(false)} />,
  };
}

/** A move that the server has yet to confirm comes without its words. */
function describeLastMove(frame: Options["frame"]): string {
  if ("words" in frame) return describeMove(frame);
  return "uci" in frame ? `From ${frame.from_square} to ${frame.to_square}.` : describeMove();
}
