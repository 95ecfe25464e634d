import { Download } from "lucide-preact";
import { urlWithPlayer } from "../api/client";
import type { Game } from "../api/types";
import { t } from "../messages/translate";

/** An icon link that downloads the game as a PGN file. */
export function DownloadLink({ game }: { game: Game }) {
  const label = t("gamepage-download");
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
