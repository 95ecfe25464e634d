import { Keyboard, Repeat2 } from "lucide-preact";
import { useRef, useState } from "preact/hooks";
import { fetchPosition } from "../analysis/api";
import { asApiError } from "../api/client";
import { fetchAttackers } from "../api/games";
import type { Frame, PlayedMove, Step } from "../api/types";
import type { BoardKeys } from "../board/Board";
import { describeMoves } from "../board/readouts";
import { announce } from "../ui/announce";
import { IconButton } from "../ui/IconButton";
import { describeMove } from "./describeMove";
import { KeyHelp } from "./KeyHelp";
import type { Speaker } from "./useNotice";

const OVER = "The game is over, so no piece can move.";

interface Options {
  /** The position on the board, and the move that led to it. */
  frame: Frame | Step | PlayedMove;
  /** Whether the game ended in this position. */
  over?: boolean;
  sheet: { ply: number; goTo(ply: number): void };
  speaker: Speaker;
  flip(): void;
}

/** The keys and buttons of every board that has a list of moves beside it. */
export function useBoardTools({ frame, over, sheet, speaker: { say, sayWhy }, flip }: Options) {
  const { fen } = frame;
  const { ply, goTo } = sheet;
  const shown = useRef(fen);
  shown.current = fen;
  const [helping, setHelping] = useState(false);
  const typedMove = useRef<HTMLInputElement>(null);

  const onSay = (text: string) => say({ title: "On the board", text });

  /** An answer that comes after the position has changed would be false, so it is dropped. */
  const ask = <T,>(request: Promise<T>, tell: (answer: T) => void) =>
    request.then(
      (answer) => shown.current === fen && tell(answer),
      (error) => sayWhy(asApiError(error)),
    );

  const askAbout = (square: string) =>
    ask(fetchAttackers(fen, square), (answer) =>
      say({ title: `What attacks ${square}?`, text: answer.text }, answer),
    );

  function lookUpMoves(square: string) {
    if (over) return onSay(OVER);
    // Read as Chess960, a standard position has the same moves, so this serves both.
    ask(fetchPosition({ fen, chess960: true }), ({ legal, ending }) =>
      onSay(ending ? ending.text : describeMoves(square, fen, legal)),
    );
  }

  function turn() {
    flip();
    announce("The board is flipped.");
  }

  const keys: BoardKeys = {
    a: askAbout,
    l: () => say({ title: "The last move", text: describeLastMove(frame) }),
    t: () => say({ title: "The clocks", text: "No clock runs here." }),
    A: () => goTo(ply - 1),
    D: () => goTo(ply + 1),
    f: turn,
    i: () => (typedMove.current ? typedMove.current.focus() : onSay("No move can be typed here.")),
    "?": () => setHelping(true),
  };

  return {
    keys,
    onSay,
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
