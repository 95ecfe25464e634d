import { Keyboard, Repeat2 } from "lucide-preact";
import { useRef, useState } from "preact/hooks";
import { fetchAttackers, fetchPosition } from "../api/analysis";
import { asApiError } from "../api/client";
import type { Frame, PlayedMove, Step } from "../api/types";
import type { BoardKeys } from "../board/Board";
import { describeMoves } from "../board/describe";
import { t } from "../messages/translate";
import { announce } from "../ui/announce";
import { IconButton } from "../ui/IconButton";
import { describeMove } from "./describeMove";
import { KeyHelp } from "./KeyHelp";
import type { Notices } from "./useNotice";

interface Options {
  /** The position on the board, and the move that led to it. */
  frame: Frame | Step | PlayedMove;
  /** Whether the game ended in this position. */
  over?: boolean;
  sheet: { ply: number; goTo(ply: number): void };
  notices: Notices;
  flip(): void;
}

/** Returns the keyboard shortcuts and buttons of every board that has a list of moves beside it. */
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
  const [isHelpOpen, setHelpOpen] = useState(false);
  const typedMove = useRef<HTMLInputElement>(null);

  const onReadout = (text: string) => notify({ title: t("panel-readout-title"), text });

  /** An answer that comes after the position has changed would be false, so it is dropped. */
  const whenStillShown = <T,>(request: Promise<T>, onAnswer: (answer: T) => void) =>
    request.then(
      (answer) => shown.current === fen && onAnswer(answer),
      (error) => notifyError(asApiError(error)),
    );

  const askAbout = (square: string) =>
    whenStillShown(fetchAttackers(fen, square), (answer) =>
      notify({ title: t("panel-attackers-title", { square }), text: answer.text }, answer),
    );

  function lookUpMoves(square: string) {
    if (over) return onReadout(t("panel-game-over"));
    // Read as Chess960, a standard position has the same moves, so this serves both.
    whenStillShown(fetchPosition({ fen, chess960: true }), ({ legal, ending }) =>
      onReadout(ending ? ending.text : describeMoves(square, fen, legal)),
    );
  }

  function flipAndAnnounce() {
    flip();
    announce(t("panel-flipped"));
  }

  const keys: BoardKeys = {
    a: askAbout,
    l: () => notify({ title: t("panel-last-move-title"), text: describeLastMove(frame) }),
    t: () => notify({ title: t("panel-clocks-title"), text: t("panel-no-clock") }),
    A: () => goTo(ply - 1),
    D: () => goTo(ply + 1),
    f: flipAndAnnounce,
    i: () => (typedMove.current ? typedMove.current.focus() : onReadout(t("panel-cannot-type"))),
    "?": () => setHelpOpen(true),
  };

  return {
    keys,
    onReadout,
    lookUpMoves,
    askAbout,
    typedMove,
    buttons: (
      <>
        <IconButton icon={Repeat2} label={t("panel-flip")} onClick={flipAndAnnounce} />
        <IconButton icon={Keyboard} label={t("keys-button")} onClick={() => setHelpOpen(true)} />
      </>
    ),
    help: isHelpOpen && <KeyHelp onClose={() => setHelpOpen(false)} />,
  };
}

/** A move that the server has yet to confirm comes without its words. */
function describeLastMove(frame: Options["frame"]): string {
  if ("words" in frame) return describeMove(frame);
  if (!("uci" in frame)) return describeMove();
  return t("panel-move-by-squares", { from: frame.from_square, to: frame.to_square });
}
