import { Dices } from "lucide-preact";
import { useState } from "preact/hooks";
import { Problem } from "../ui/states";
import { useNewGame } from "./useNewGame";

export function OtherStarts() {
  return (
    <section class="home-section">
      <h2>Other ways to start</h2>
      <div class="other-starts">
        <Chess960 />
        <FromPosition />
      </div>
    </section>
  );
}

function Chess960() {
  const { start, problem } = useNewGame();
  return (
    <div class="card">
      <h3>Chess960</h3>
      <p>The same game, with the pieces behind the pawns shuffled.</p>
      <button type="button" class="button" onClick={() => start({ chess960: true })}>
        <Dices />
        Shuffle and start
      </button>
      <Problem text={problem} />
    </div>
  );
}

function FromPosition() {
  const { start, problem } = useNewGame();
  const [fen, setFen] = useState("");
  const [chess960, setChess960] = useState(false);

  function onSubmit(event: Event) {
    event.preventDefault();
    start({ fen: fen.trim(), chess960 });
  }

  return (
    <form class="card" onSubmit={onSubmit}>
      <h3>From a position</h3>
      <p>
        <label for="fen">Paste a FEN, the code in which chess programs share a position.</label>
      </p>
      <div class="field-row">
        <input
          id="fen"
          class="field"
          required
          autocomplete="off"
          autocapitalize="off"
          spellcheck={false}
          placeholder="4k3/8/8/8/8/8/4P3/4K3 w - - 0 1"
          aria-invalid={Boolean(problem)}
          aria-describedby={problem && "fen-problem"}
          value={fen}
          onInput={(event) => setFen(event.currentTarget.value)}
        />
        <button type="submit" class="button">
          Set up
        </button>
      </div>
      <Problem id="fen-problem" text={problem} />
      <label class="option">
        <input type="checkbox" checked={chess960} onChange={() => setChess960(!chess960)} />
        Castle as in Chess960
      </label>
    </form>
  );
}
