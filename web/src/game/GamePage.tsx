import { Unplug } from "lucide-preact";
import { NotFound } from "../shell/NotFound";
import { Loading, Placeholder } from "../ui/states";
import { GameView } from "./GameView";
import { useLiveGame } from "./useLiveGame";

/** The key starts a rematch afresh, with nothing left over from the game before. */
export function GamePage({ id }: { id: string }) {
  return <LiveGame key={id} id={id} />;
}

function LiveGame({ id }: { id: string }) {
  const { game, trouble, receive } = useLiveGame(id);
  if (trouble?.status === 404) {
    const text = "It may have been deleted, or the address mistyped.";
    return <NotFound title="There is no such game" text={text} />;
  }
  if (game) return <GameView game={game} offline={trouble !== null} receive={receive} />;
  if (!trouble) return <Loading />;
  return (
    <Placeholder alone icon={Unplug} title="The game can't be opened" text={trouble.message}>
      <small>This page keeps trying by itself.</small>
    </Placeholder>
  );
}
