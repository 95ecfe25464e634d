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
import { type Heading, StudyLayout } from "./StudyLayout";
import type { Orientation } from "./useOrientation";

interface MoveEntry {
  legal: LegalMove[];
  chess960?: boolean;
  /** Resolves to whether the move was made. `move` is given if it is known to be legal. */
  attempt(text: string, move?: LegalMove): Promise<boolean>;
}

interface Props extends Heading {
  orientation: Orientation;
  notices: Notices;
  frame: Frame | Step;
  marking?: Marking;
  /** Shown on top of the board. */
  overlay?: ComponentChildren;
  solved?: boolean;
  /** The contents of the speech bubble. Without them, there is no bubble. */
  remark?: Remark;
  /** Shown in the speech bubble, under the remark. */
  inBubble?: ComponentChildren;
  /** The row of buttons under the speech bubble. */
  buttons?: ComponentChildren;
  /** The list of moves, and which of them is on the board. */
  sheet: {
    history: PlayedMove[];
    ply: number;
    goTo(ply: number): void;
    mark?(index: number): ComponentChildren;
    /** Hides the list, so that only the arrow keys step through the moves. */
    unlisted?: boolean;
  };
  /** Given while the player may move. */
  moving?: MoveEntry;
  /** Whether choosing a square shows what attacks it, in place of moving. */
  asking?: boolean;
  /** Shown between the buttons and the moves. */
  children?: ComponentChildren;
  footer?: ComponentChildren;
}

/** The board and panel that puzzles, reviews and the analysis board share. */
export function StudyView(props: Props) {
  const { orientation, notices, frame, sheet, moving, asking } = props;
  const { notice } = notices;
  const tools = useBoardTools({ frame, sheet, notices, flip: orientation.flip });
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
      bottom={orientation.bottom}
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
    <StudyLayout
      title={props.title}
      back={props.back}
      solved={props.solved && !notice}
      board={board}
    >
      {remark && <SpeechBubble remark={remark}>{!notice && props.inBubble}</SpeechBubble>}
      <div class="button-row study-buttons">{props.buttons}</div>
      {props.children}
      {!sheet.unlisted && <MoveList {...sheet}>{tools.buttons}</MoveList>}
      {/* A solution replaces the field, so that the focus passes on to the primary button. */}
      {moving && <TypedMove key={props.solved} field={tools.typedMove} attempt={moving.attempt} />}
      {props.footer}
      {tools.help}
    </StudyLayout>
  );
}
