import { Download } from "lucide-preact";
import { urlWithPlayer } from "../api/client";
import type { Game } from "../api/types";

export function DownloadLink({ game }: { game: Game }) {
  const label = "Download the game as PGN";
  return (
    <a
      class="icon-button"
      href={urlWithPlayer(`/api/games/${game.id}/pgn`)}
      download
      title={label}
      aria-label={label}
    >
      <Download />
    </a>
  );
}
