import { Play } from "lucide-preact";
import type { Game, Side } from "../../api/types";
import { t } from "../../messages/translate";
import type { Act } from "../live/useRequestQueue";

/** The buttons that resume a paused game. After the coach's warning, one takes the move back. */
export function ResumeButtons({ game, side, act }: { game: Game; side: Side; act: Act }) {
  const resume = () => act("resume", side);
  if (!game.warning) {
    return (
      <button type="button" class="button primary" onClick={resume}>
        <Play />
        {t("gamepage-resume")}
      </button>
    );
  }
  return (
    <div class="button-row">
      <button type="button" class="button primary" onClick={() => act("take_back", side)}>
        {t("gamepage-warning-take-back")}
      </button>
      <button type="button" class="button" onClick={resume}>
        {t("gamepage-warning-play-on")}
      </button>
    </div>
  );
}
