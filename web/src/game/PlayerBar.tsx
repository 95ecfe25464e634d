import "./player-bar.css";
import type { Game, PieceName, Presence, Side } from "../api/types";
import { PieceIcon } from "../board/PieceIcon";
import { opposite, placementOf } from "../board/pieces";
import { pieceArg, t } from "../messages/translate";
import { Face } from "../ui/Face";
import { Clock } from "./clock/Clock";

const POINTS: Record<PieceName, number> = {
  pawn: 1,
  knight: 3,
  bishop: 3,
  rook: 5,
  queen: 9,
  king: 0,
};

interface Props {
  game: Game;
  ply: number;
  presence?: Presence;
  side: Side;
  edge: "top" | "bottom";
}

/** The bar above or below the board: a side's name, clock and captures after `ply` moves. */
export function PlayerBar({ game, ply, presence, side, edge }: Props) {
  const captured = game.history
    .slice(0, ply)
    .flatMap((move) => (move.side === side && move.captured) || [])
    .sort((a, b) => POINTS[b] - POINTS[a] || a.localeCompare(b));
  const lead = materialLead(side, (game.history[ply - 1] ?? game.start).fen);
  const toMove = !game.ending && !game.warning && ply === game.ply && game.turn === side;
  const own = game.seats.includes(side);
  return (
    <div class={`player ${edge} ${side}`}>
      {game.character && side === game.computer && <Face id={game.character} />}
      <strong>{own && game.level ? t("gamepage-you") : game[side]}</strong>
      {presence && !own && (
        <small class={presence[side] ? "presence here" : "presence"}>
          {t(presence[side] ? "gamepage-here" : "gamepage-away")}
        </small>
      )}
      {captured.length > 0 && (
        <span
          class="captured"
          role="img"
          aria-label={t("gamepage-captured", { pieces: captured.map(pieceArg) })}
        >
          {captured.map((name, index) => (
            <PieceIcon key={index} side={opposite(side)} name={name} />
          ))}
        </span>
      )}
      {lead > 0 && <small title={t("gamepage-material-lead")}>+{lead}</small>}
      {toMove && !game.clock?.running && <span class="to-move">{t("gamepage-to-move")}</span>}
      {game.clock && <Clock clocks={game.clock} side={side} own={own} />}
    </div>
  );
}

/** Counts the pieces on the board, since promotions and custom starts change the lead too. */
function materialLead(side: Side, fen: string): number {
  const pieces = [...placementOf(fen).values()];
  return pieces.reduce(
    (sum, piece) => sum + POINTS[piece.name] * (piece.side === side ? 1 : -1),
    0,
  );
}
