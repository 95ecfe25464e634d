import "./cards.css";
import { Trash2 } from "lucide-preact";
import type { GameSummary } from "../api/types";
import { Diagram } from "../board/Diagram";
import { bottomFor } from "../board/geometry";
import { counted } from "../ui/counted";
import { formatShortDate } from "../ui/dates";
import { IconButton } from "../ui/IconButton";

export function occasionOf(game: GameSummary): string {
  return game.occasion ?? formatShortDate(game.updated_at);
}

function describeLength({ ply }: GameSummary): string {
  return ply === 0 ? "No moves" : counted(Math.ceil(ply / 2), "move");
}

interface Props {
  games: GameSummary[];
  onDelete?(game: GameSummary): void;
}

export function GameCards({ games, onDelete }: Props) {
  return (
    <ul class="cards game-cards">
      {games.map((game) => (
        <li key={game.id} class="card">
          <a href={`/games/${game.id}`}>
            <Diagram fen={game.fen} bottom={bottomFor(game.seats)} />
            <div>
              <strong>{game.caption}</strong>
              <span class={game.over ? undefined : "unfinished"}>{game.status}</span>
              <small>
                {describeLength(game)}
                {game.time_control && ` · ${game.time_control}`}
                {game.chess960 && " · Chess960"}
              </small>
              <small>{occasionOf(game)}</small>
            </div>
          </a>
          {onDelete && (
            <IconButton
              icon={Trash2}
              label={`Delete: ${game.caption}, ${occasionOf(game)}`}
              onClick={() => onDelete(game)}
            />
          )}
        </li>
      ))}
    </ul>
  );
}
