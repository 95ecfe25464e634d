import "./editor.css";
import { CircleAlert, Eraser, Play, Repeat2, RotateCcw, Telescope } from "lucide-preact";
import { useEffect, useState } from "preact/hooks";
import { useLocation } from "preact-iso/router";
import type { Position } from "../api/analysis";
import { Board } from "../board/Board";
import { EMPTY_FEN, type Setup, STARTING_FEN, writeSetup } from "../board/fen";
import { describeSquare, type Piece } from "../board/pieces";
import { paragraph, t } from "../messages/translate";
import { ActionButton } from "../study/ActionButton";
import { StudyLayout } from "../study/StudyLayout";
import { announce } from "../ui/announce";
import { Choices } from "../ui/Choices";
import { type Remark, SpeechBubble } from "../ui/SpeechBubble";
import { useTitle } from "../ui/useTitle";
import { CastlingField, FenField } from "./EditorFields";
import { applyTool, movePiece, putPiece, type Tool, toggleCastling } from "./editing";
import { Palette } from "./Palette";
import { useEditedPosition } from "./useEditedPosition";

/** The position editor, from which a legal position can be analysed or played. */
export function EditorPage() {
  useTitle(t("editor-title"));
  const { query } = useLocation();
  const { fen, setFen, setup, bottom, flip, position, problem, urlOf } = useEditedPosition(query);
  const [tool, setTool] = useState<Tool>("move");

  const remark = remarkOn(position, problem);
  const status = problem ?? position?.ending?.text ?? describePlayable(position);
  useEffect(() => announce(status), [status]);

  /** Shows the changed position, and tells a screen reader what is now on the changed square. */
  function change(next: Setup, square?: string) {
    setFen(writeSetup(next));
    if (square) announce(describeSquare(square, next.placement.get(square)));
  }

  const put = (square: string, piece?: Piece) => change(putPiece(setup, square, piece), square);
  const remove = (square: string) => put(square);
  const move = (from: string, to: string) => change(movePiece(setup, from, to), to);
  const pick = (square: string) =>
    tool !== "move" && change(applyTool(setup, square, tool), square);

  const board = (
    <Board
      frame={{ fen: writeSetup(setup), check: null }}
      bottom={bottom}
      input={
        tool === "move" ? { moves: [], settingUp: true, onMove() {}, onAttempt: move } : undefined
      }
      onPick={pick}
      onRemove={remove}
      keys={{ Delete: remove, Backspace: remove, f: flip, m() {} }}
      onReadout={announce}
    />
  );
  const back = { href: problem ? "/analysis" : urlOf("/analysis"), label: t("analysis-title") };
  return (
    <StudyLayout title={t("editor-title")} back={back} board={board}>
      <Palette tool={tool} choose={setTool} put={put} />
      <SpeechBubble remark={remark}>
        {position && (
          <div class="button-row">
            <ActionButton
              primary
              icon={Telescope}
              label={t("analysis-explore")}
              href={urlOf("/analysis")}
            />
            {position.has_kings && !position.ending && (
              <ActionButton
                icon={Play}
                label={t("analysis-play-from-here")}
                href={urlOf("/play")}
              />
            )}
          </div>
        )}
      </SpeechBubble>
      <small class="key-note">{t("editor-keys")}</small>
      <div class="button-row">
        <ActionButton icon={Eraser} label={t("editor-clear")} onClick={() => setFen(EMPTY_FEN)} />
        <ActionButton
          icon={RotateCcw}
          label={t("editor-usual-start")}
          onClick={() => setFen(STARTING_FEN)}
        />
        <ActionButton icon={Repeat2} label={t("editor-flip")} onClick={flip} />
      </div>
      <Choices
        legend={t("editor-turn")}
        options={{ w: t("side-white"), b: t("side-black") }}
        value={setup.turn}
        onChange={(turn) => change({ ...setup, turn })}
      />
      <CastlingField
        rights={setup.castling}
        onToggle={(right) => change(toggleCastling(setup, right))}
      />
      <FenField fen={fen} invalid={Boolean(problem)} onChange={setFen} />
    </StudyLayout>
  );
}

function remarkOn(position?: Position, problem?: string): Remark {
  if (problem) {
    return { icon: CircleAlert, title: t("editor-illegal-title"), text: problem, tone: "warning" };
  }
  if (position?.ending) return { title: t("editor-game-over-title"), text: position.ending.text };
  const noKings = position?.has_kings === false && t("editor-no-kings");
  return { title: t("editor-place-title"), text: paragraph(t("editor-place-text"), noKings) };
}

function describePlayable(position?: Position): string {
  if (!position) return "";
  return t(position.has_kings ? "editor-playable" : "editor-no-kings");
}
