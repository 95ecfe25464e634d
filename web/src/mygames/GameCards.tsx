import "./cards.css";
import { Trash2 } from "lucide-preact";
import type { GameMarks } from "../api/games";
import type { GameSummary } from "../api/types";
import { Diagram } from "../board/Diagram";
import { bottomFor } from "../board/geometry";
import { t } from "../messages/translate";
import { formatShortDate } from "../ui/dates";
import { Face } from "../ui/Face";
import { IconButton } from "../ui/IconButton";
import { Marks } from "./Marks";

/** Returns when and where an imported game was played, or else when its last move was made. */
export function occasionOf(game: GameSummary): string {
  return game.occasion ?? formatShortDate(game.updated_at);
}

/** Returns a line such as "12 moves · 10 + 5". The server's search knows the same words. */
function detailsOf(game: GameSummary): string {
  const length = t("game-length", { moves: Math.ceil(game.ply / 2) });
  return [length, game.time_control, game.chess960 && t("game-chess960")]
    .filter(Boolean)
    .join(" · ");
}

interface Props {
  games: GameSummary[];
  marks?: Record<string, GameMarks>;
  onDelete?(game: GameSummary): void;
}

/** Shows games as cards, each with its position and a link to its page. */
export function GameCards({ games, marks = {}, onDelete }: Props) {
  return (
    <ul class="cards game-cards">
      {games.map((game) => (
        <li key={game.id} class="card">
          <a href={`/games/${game.id}`}>
            <Diagram fen={game.fen} bottom={marks[game.id]?.side ?? bottomFor(game.seats)} />
            {game.character && <Face id={game.character} />}
            <div>
              <strong>{game.caption}</strong>
              <span class={game.over ? undefined : "unfinished"}>{game.status}</span>
              <Marks marks={marks[game.id]} />
              <small>{detailsOf(game)}</small>
              <small>{occasionOf(game)}</small>
            </div>
          </a>
          {onDelete && (
            <IconButton
              icon={Trash2}
              label={t("mygames-delete-label", {
                caption: game.caption,
                occasion: occasionOf(game),
              })}
              onClick={() => onDelete(game)}
            />
          )}
        </li>
      ))}
    </ul>
  );
}
