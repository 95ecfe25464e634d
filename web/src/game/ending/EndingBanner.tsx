import "./ending.css";
import { X } from "lucide-preact";
import type { ComponentChildren } from "preact";
import type { Ending, Game, Outcome, Side } from "../../api/types";
import { centerOf } from "../../board/geometry";
import { playerArg, sideArg, t } from "../../messages/translate";
import { IconButton } from "../../ui/IconButton";
import { Portrait } from "../../ui/Portrait";

/** Heights for the banner's middle, in squares from the top, the best first. */
const HEIGHTS = [4, 4.5, 3.5, 5.5, 2.5, 6.5, 1.5];
/** Half of the banner's height on a small board, in squares. */
const HALF_HEIGHT = 1.5;

interface Props {
  game: Game;
  ending: Ending;
  bottom: Side;
  victory?: Outcome["victory"];
  onClose(): void;
  children: ComponentChildren;
}

/** The card over the board that says how the game ended. */
export function EndingBanner({ game, ending, bottom, victory, onClose, children }: Props) {
  return (
    <section
      class="ending card"
      aria-label={t("gamepage-result-label")}
      tabIndex={-1}
      data-takes-focus
      style={{ top: `${clearestHeight(ending, bottom) * 12.5}%` }}
    >
      {victory && game.character && <Portrait id={game.character} victory={victory} />}
      <h2>{ending.title}</h2>
      {game.result !== "*" && <p>{describeWinner(game, ending.winner)}</p>}
      {children}
      <IconButton icon={X} label={t("gamepage-result-hide")} onClick={onClose} />
    </section>
  );
}

function describeWinner(game: Game, winner: Side | null): string {
  if (!winner) return t("gamepage-result-draw");
  if (game.seats.join() === winner) return t("gamepage-result-you-win");
  if (game.policy.between_devices)
    return t("gamepage-result-player-wins", { name: playerArg(game, winner) });
  return t("gamepage-result-side-wins", { side: sideArg(winner) });
}

/** Returns the height at which the banner hides the fewest of the marks that explain the ending. */
function clearestHeight({ squares, arrows }: Ending, bottom: Side): number {
  const heightOf = (square: string) => centerOf(square, bottom).y;
  const shafts = arrows.map(([tail, head]) => (heightOf(tail) + heightOf(head)) / 2);
  const marked = [...[...squares, ...arrows.flat()].map(heightOf), ...shafts];
  const hidden = (height: number) =>
    marked.filter((y) => Math.abs(y - height) < HALF_HEIGHT).length;
  return HEIGHTS.reduce((best, height) => (hidden(height) < hidden(best) ? height : best));
}
