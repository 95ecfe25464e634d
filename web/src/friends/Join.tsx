import "./friends.css";
import { Swords } from "lucide-preact";
import type { Game } from "../api/types";
import { useRequest } from "../api/useRequest";
import { Diagram } from "../board/Diagram";
import { useNickname } from "../players/Nickname";
import { Problem } from "../ui/states";
import { useTitle } from "../ui/useTitle";
import { joinGame } from "./api";
import { describeTerms, hostOf } from "./terms";

/** Opening the link takes no seat, or a chat app that previews it would. */
export function Join({ game, receive }: { game: Game; receive(game: Game): void }) {
  useTitle("An invitation");
  const { field, submit } = useNickname();
  const { run, problem } = useRequest();

  function onSubmit(event: Event) {
    event.preventDefault();
    submit(() => run(async () => receive(await joinGame(game.id))));
  }

  return (
    <form class="page narrow join" onSubmit={onSubmit}>
      <h1>{hostOf(game)} invites you to a game</h1>
      <div class="terms">
        <Diagram fen={game.fen} bottom={game.free_seat ?? "white"} />
        <p>{describeTerms(game, false)}</p>
      </div>
      {field}
      <Problem text={problem} />
      <button type="submit" class="button primary">
        <Swords />
        Join
      </button>
      <small>To watch instead, just stay on this page.</small>
    </form>
  );
}
