import "./friends.css";
import { Swords } from "lucide-preact";
import type { Game } from "../api/types";
import { useRequest } from "../api/useRequest";
import { Diagram } from "../board/Diagram";
import { t } from "../messages/translate";
import { useNickname } from "../players/useNickname";
import { Problem } from "../ui/states";
import { useTitle } from "../ui/useTitle";
import { joinGame } from "./api";
import { describeSettings, hostNickname } from "./describe";

/** Offers the free seat. Opening the link does not take it, since chat apps preview links. */
export function JoinForm({ game, receive }: { game: Game; receive(game: Game): void }) {
  useTitle(t("invitation-join-title"));
  const { field, submit } = useNickname();
  const { run, problem } = useRequest();
  const name = hostNickname(game);

  function onSubmit(event: Event) {
    event.preventDefault();
    submit(() => run(async () => receive(await joinGame(game.id))));
  }

  return (
    <form class="page narrow join" onSubmit={onSubmit}>
      <h1>
        {name ? t("invitation-join-heading", { name }) : t("invitation-join-heading-unnamed")}
      </h1>
      <div class="game-settings">
        <Diagram fen={game.fen} bottom={game.free_seat ?? "white"} />
        <p>{describeSettings(game, false)}</p>
      </div>
      {field}
      <Problem text={problem} />
      <button type="submit" class="button primary">
        <Swords />
        {t("invitation-join")}
      </button>
      <small>{t("invitation-watch-instead")}</small>
    </form>
  );
}
