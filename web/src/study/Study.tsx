import type { ComponentChildren } from "preact";
import type { Frame, LegalMove, PlayedMove, Step } from "../api/types";
import { Board } from "../board/Board";
import type { Marking } from "../board/Marks";
import { MoveList } from "../panel/MoveList";
import { TypedMove } from "../panel/TypedMove";
import { useBoardTools } from "../panel/useBoardTools";
import type { Notices } from "../panel/useNotice";
import { useStepKeys } from "../panel/useStepKeys";
import { type Remark, SpeechBubble } from "../ui/SpeechBubble";
import { type Heading, Layout } from "./Layout";
import type { View } from "./useBottom";

interface Moving {
  legal: LegalMove[];
  chess960?: boolean;
  /** Tells whether the move was made. A move that is known to be legal comes along. */
  attempt(text: string, move?: LegalMove): Promise<boolean>;
}

interface Props extends Heading {
  view: View;
  notices: Notices;
  frame: Frame | Step;
  marking?: Marking;
  /** Shown on top of the board. */
  overlay?: ComponentChildren;
  solved?: boolean;
  /** Absent where the panel's other contents speak for themselves. */
  remark?: Remark;
  /** The buttons that answer the remark. */
  replies?: ComponentChildren;
  sheet: {
    history: PlayedMove[];
    ply: number;
    goTo(ply: number): void;
    mark?(index: number): ComponentChildren;
    /** Whether the moves are stepped through by the keys alone. */
    unlisted?: boolean;
  };
  moving?: Moving;
  /** With it, choosing a square asks what attacks it. */
  asking?: boolean;
  /** Between the remark and the moves. */
  children?: ComponentChildren;
  footer?: ComponentChildren;
}

/** A board and its panel, for looking at positions outside a game: as a game's page, unhurried. */
export function Study(props: Props) {
  const { view, notices, frame, sheet, moving, asking } = props;
  const { notice } = notices;
  const tools = useBoardTools({ frame, sheet, notices, flip: view.flip });
  useStepKeys(sheet.ply, sheet.history.length, sheet.goTo);

  const input = moving && {
    moves: moving.legal,
    chess960: moving.chess960,
    onMove: (move: LegalMove) => moving.attempt(move.uci, move),
    onAttempt: (from: string, to: string) => moving.attempt(from + to),
  };
  const board = (
    <Board
      frame={frame}
      bottom={view.bottom}
      marking={notice ? notice.marking : props.marking}
      input={asking ? undefined : input}
      onPick={asking ? tools.askAbout : undefined}
      keys={tools.keys}
      onReadout={tools.onReadout}
      lookUpMoves={tools.lookUpMoves}
    >
      {props.overlay}
    </Board>
  );
  const remark = notice ?? props.remark;
  return (
    <Layout title={props.title} back={props.back} solved={props.solved && !notice} board={board}>
      {remark && <SpeechBubble remark={remark} />}
      <div class="button-row replies">{props.replies}</div>
      {props.children}
      {!sheet.unlisted && <MoveList {...sheet}>{tools.buttons}</MoveList>}
      {moving && <TypedMove field={tools.typedMove} attempt={moving.attempt} />}
      {props.footer}
      {tools.help}
    </Layout>
  );
}
