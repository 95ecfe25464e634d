import type { LegalMove, PieceName, Side } from "../api/types";
import { pieceArg, t } from "../messages/translate";
import { Dialog } from "../ui/Dialog";
import { PieceIcon } from "./PieceIcon";

const STRONGEST_FIRST: PieceName[] = ["queen", "rook", "bishop", "knight"];

interface Props {
  side: Side;
  moves: LegalMove[];
  onChoose(move: LegalMove): void;
  onCancel(): void;
}

/** Asks which piece a pawn becomes. `moves` are its promotions on one square. */
export function PromotionDialog({ side, moves, onChoose, onCancel }: Props) {
  return (
    <Dialog
      title={t("board-promotion-title")}
      closeLabel={t("board-promotion-cancel")}
      onClose={onCancel}
    >
      <p>{t("board-promotion-text")}</p>
      <div class="promotions">
        {STRONGEST_FIRST.map((name) => {
          const move = moves.find(({ promotion }) => promotion === name);
          return (
            move && (
              <button key={name} type="button" class="button" onClick={() => onChoose(move)}>
                <PieceIcon side={side} name={name} />
                {t(pieceArg(name).key)}
              </button>
            )
          );
        })}
      </div>
    </Dialog>
  );
}
