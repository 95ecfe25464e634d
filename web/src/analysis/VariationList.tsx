import "./variations.css";
import type { PlayedMove } from "../api/types";
import { Notation } from "../panel/MoveList";

interface Row {
  label: string;
  moves: PlayedMove[];
  onClick(): void;
}

/** A card of lines of moves, each a button. `note` replaces `name` as its visible caption. */
export function VariationList({ name, rows, note }: { name: string; rows: Row[]; note?: string }) {
  return (
    <section class="variations card" aria-label={name}>
      <small>{note ?? name}</small>
      {rows.map(({ label, moves, onClick }) => (
        <button key={label + moves.map((move) => move.uci).join()} type="button" onClick={onClick}>
          <b>{label}</b>
          {moves.map((move) => (
            <span key={move.number + move.side}>
              <Notation move={move} />
            </span>
          ))}
        </button>
      ))}
    </section>
  );
}
