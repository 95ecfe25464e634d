import { ScanSearch } from "lucide-preact";
import type { Game } from "../api/types";
import { t } from "../messages/translate";
import { useMe } from "../players/me";
import { reviewUrl } from "../ui/urls";

/** Links to a finished game's review, for its players and the owner, if a move was made. */
export function ReviewLink({ game }: { game: Game }) {
  const allowed = useMe()?.is_owner || game.seats.length > 0;
  if (!game.ending || game.ply === 0 || !allowed) return null;
  return (
    <a class="button" href={reviewUrl(game.id)}>
      <ScanSearch />
      {t("review-page-title")}
    </a>
  );
}
