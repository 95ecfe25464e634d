import "./editor.css";
import { CircleAlert, Eraser, Play, Repeat2, RotateCcw, Telescope } from "lucide-preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { useLocation } from "preact-iso/router";
import { fetchPosition, type Position } from "../api/analysis";
import { useLoaded } from "../api/useLoaded";
import { Board } from "../board/Board";
import { EMPTY, readSetup, type Setup, STARTING_FEN, writeSetup } from "../board/fen";
import { describeSquare, type Piece } from "../board/pieces";
import { t } from "../messages/translate";
import { ActionButton } from "../study/ActionButton";
import { StudyLayout } from "../study/StudyLayout";
import { useOrientation } from "../study/useOrientation";
import { announce } from "../ui/announce";
import { Choices } from "../ui/Choices";
import { type Remark, SpeechBubble } from "../ui/SpeechBubble";
import { analysisUrl, parseAnalysisQuery, replaceUrl } from "../ui/urls";
import { useTitle } from "../ui/useTitle";
import { Castling, FenField } from "./Fields";
import { Palette, type Tool } from "./Palette";

export function EditorPage() {
  useTitle(t("editor-title"));
  const asked = parseAnalysisQuery(useLocation().query);
  const [fen, setFen] = useState(asked.line.fen ?? STARTING_FEN);
  const [tool, setTool] = useState<Tool>("move");
  const { bottom, flip } = useOrientation(asked.bottom);
  const setup = readSetup(fen);
  const line = { fen: fen.trim(), chess960: asked.line.chess960 };
  const { data, problem } = useLoaded(() => fetchPosition(line), fen);
  const address = (path?: string) => analysisUrl({ ...line, bottom }, path);
  useLayoutEffect(() => replaceUrl(address("/analysis/setup")), [fen, bottom]);

  const remark = remarkOn(data, problem);
  const status = !problem && !data?.ending ? t("editor-playable") : remark.text;
  useEffect(() => announce(status), [status]);

  const change = (part: Partial<Setup>) => setFen(writeSetup({ ...setup, ...part }));

  function put(square: string, piece?: Piece, from?: string) {
    const placement = new Map(setup.placement);
    placement.delete(from ?? square);
    if (piece) placement.set(square, piece);
    change({ placement });
    announce(describeSquare(square, piece));
  }

  /** Where the chosen piece stands already, it is taken off again. */
  function apply(square: string) {
    const there = setup.placement.get(square);
    const piece = typeof tool === "object" ? tool : undefined;
    put(square, there?.side === piece?.side && there?.name === piece?.name ? undefined : piece);
  }

  const shift = (from: string, to: string) => put(to, setup.placement.get(from), from);
  const board = (
    <Board
      frame={{ fen: writeSetup(setup), check: null }}
      bottom={bottom}
      input={
        tool === "move" ? { moves: [], settingUp: true, onMove() {}, onAttempt: shift } : undefined
      }
      onPick={apply}
      onRemove={put}
      keys={{ Delete: put, Backspace: put, f: flip, m() {} }}
      onReadout={announce}
    />
  );
  const back = { href: problem ? "/analysis" : address(), label: t("analysis-title") };
  return (
    <StudyLayout title={t("editor-title")} back={back} board={board}>
      <Palette tool={tool} choose={setTool} put={put} />
      <SpeechBubble remark={remark}>
        {data && (
          <div class="button-row">
            <ActionButton primary icon={Telescope} label={t("analysis-explore")} href={address()} />
            {!data.ending && (
              <ActionButton
                icon={Play}
                label={t("analysis-play-from-here")}
                href={address("/play")}
              />
            )}
          </div>
        )}
      </SpeechBubble>
      <small class="key-note">{t("editor-keys")}</small>
      <div class="button-row">
        <ActionButton icon={Eraser} label={t("editor-clear")} onClick={() => setFen(EMPTY)} />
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
        onChange={(turn) => change({ turn })}
      />
      <Castling rights={setup.castling} onChange={(castling) => change({ castling })} />
      <FenField fen={fen} invalid={Boolean(problem)} onChange={setFen} />
    </StudyLayout>
  );
}

function remarkOn(position?: Position, problem?: string): Remark {
  if (problem) {
    return { icon: CircleAlert, title: t("editor-illegal-title"), text: problem, tone: "warning" };
  }
  if (position?.ending) return { title: t("editor-game-over-title"), text: position.ending.text };
  return { title: t("editor-place-title"), text: t("editor-place-text") };
}
