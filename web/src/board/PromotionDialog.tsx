import type { LegalMove, PieceName, Side } from "../api/types";
import { Dialog } from "../ui/Dialog";
import { PieceIcon } from "./PieceIcon";

const STRONGEST_FIRST: PieceName[] = ["queen", "rook", "bishop", "knight"];

interface Props {
  side: Side;
  moves: LegalMove[];
  onChoose(move: LegalMove): void;
  onCancel(): void;
}

export function PromotionDialog({ side, moves, onChoose, onCancel }: Props) {
  return (
    <Dialog title="Promote your pawn" closeLabel="Cancel" onClose={onCancel}>
      <p>It has crossed the whole board. Choose the piece that it becomes.</p>
      <div class="promotions">
        {STRONGEST_FIRST.map((name) => {
          const move = moves.find(({ promotion }) => promotion === name);
          return (
            move && (
              <button key={name} type="button" class="button" onClick={() => onChoose(move)}>
                <PieceIcon side={side} name={name} />
                {name}
              </button>
            )
          );
        })}
      </div>
    </Dialog>
  );
}
