import { CircleAlert, Telescope } from "lucide-preact";
import { useEffect, useState } from "preact/hooks";
import { useLocation } from "preact-iso/router";
import { useLoaded } from "../api/useLoaded";
import { Board } from "../board/Board";
import { describeSquare, type Piece } from "../board/pieces";
import { Reply } from "../review/Reply";
import { useBottom } from "../review/Study";
import { announce } from "../ui/announce";
import { Choices } from "../ui/Choices";
import { type Remark, Speech } from "../ui/Speech";
import { useTitle } from "../ui/useTitle";
import { boardAddress, lineAt } from "./address";
import { fetchPosition } from "./api";
import { EMPTY, readSetup, type Setup, USUAL, writeSetup } from "./fen";
import { Palette, type Tool } from "./Palette";

const TURNS = { w: "White", b: "Black" };
const RIGHTS = { K: "White, short", Q: "White, long", k: "Black, short", q: "Black, long" };
const HOW: Remark = {
  title: "Set up a position",
  text: "Drag pieces onto the board, or choose a piece and then its squares.",
};

export function EditorPage() {
  useTitle("Set up a position");
  const asked = lineAt(useLocation().query);
  const [fen, setFen] = useState(asked.fen ?? USUAL);
  const [tool, setTool] = useState<Tool>("move");
  const { bottom, flip } = useBottom("white");
  const setup = readSetup(fen);
  const line = { fen: fen.trim(), chess960: asked.chess960 };
  const { problem } = useLoaded(() => fetchPosition(line), fen);
  useEffect(() => history.replaceState(null, "", boardAddress(line, location.pathname)), [fen]);
  useEffect(() => void (problem && announce(problem)), [problem]);

  const change = (part: Partial<Setup>) => setFen(writeSetup({ ...setup, ...part }));

  function put(square: string, piece?: Piece, from?: string) {
    const placement = new Map(setup.placement);
    placement.delete(from ?? square);
    if (piece) placement.set(square, piece);
    change({ placement });
    announce(describeSquare(square, piece));
  }

  const shift = (from: string, to: string) => put(to, setup.placement.get(from), from);
  const remark: Remark = problem
    ? { icon: CircleAlert, title: "This can't be played yet", text: problem, tone: "warning" }
    : HOW;
  return (
    <div class="game study">
      <h1 class="visually-hidden">Set up a position</h1>
      <Board
        frame={{ fen: writeSetup(setup), check: null }}
        bottom={bottom}
        input={tool === "move" ? { moves: [], onMove() {}, onAttempt: shift } : undefined}
        onPick={(square) => put(square, typeof tool === "object" ? tool : undefined)}
        keys={{ Delete: put, Backspace: put, f: flip }}
        onSay={announce}
      />
      <div class="panel editor">
        <Palette tool={tool} choose={setTool} put={put} />
        <Speech remark={remark}>
          {!problem && (
            <a class="button primary" href={boardAddress(line)}>
              <Telescope />
              Explore this position
            </a>
          )}
        </Speech>
        <div class="button-row">
          <Reply label="Clear" onClick={() => setFen(EMPTY)} />
          <Reply label="Usual start" onClick={() => setFen(USUAL)} />
          <Reply label="Flip" onClick={flip} />
        </div>
        <Choices
          legend="Whose move is it?"
          options={TURNS}
          value={setup.turn as keyof typeof TURNS}
          onChange={(turn) => change({ turn })}
        />
        <Castling rights={setup.castling} onChange={(castling) => change({ castling })} />
        <label class="fen-field">
          <small>Or paste a FEN, the code in which chess programs share a position</small>
          <input
            class="field"
            value={fen}
            maxLength={200}
            autocomplete="off"
            autocapitalize="off"
            spellcheck={false}
            aria-invalid={Boolean(problem)}
            onInput={(event) => setFen(event.currentTarget.value)}
          />
        </label>
      </div>
    </div>
  );
}

function Castling({ rights, onChange }: { rights: string; onChange(rights: string): void }) {
  const toggled = (letter: string) =>
    Object.keys(RIGHTS)
      .filter((right) => rights.includes(right) !== (right === letter))
      .join("");
  return (
    <fieldset class="choices castling">
      <legend>Who may still castle?</legend>
      {Object.entries(RIGHTS).map(([letter, name]) => (
        <label key={letter} class="option">
          <input
            type="checkbox"
            checked={rights.includes(letter)}
            onChange={() => onChange(toggled(letter))}
          />
          {name}
        </label>
      ))}
    </fieldset>
  );
}
