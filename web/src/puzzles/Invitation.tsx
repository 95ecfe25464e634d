import "./puzzles.css";
import { Puzzle } from "lucide-preact";
import { ActionButton } from "../study/ActionButton";
import { counted } from "../ui/counted";
import { nextPuzzleUrl } from "../ui/urls";
import type { Practice } from "./api";

const FIRST = "They start easy, and grow with you.";
const AGAIN = "Find the move that you missed in the game.";

export function Invitation({ practice }: { practice: Practice }) {
  const { due, tried, solved, rating, next_due } = practice;
  const own = `${counted(due, "puzzle")} from your own games`;
  const record = `Your rating is ${rating}. You solved ${solved} of ${tried} at the first try.`;
  return (
    <div class="next-puzzle card">
      <div>
        <strong>{due ? own : "A puzzle at your level"}</strong>
        <p>{due ? AGAIN : tried ? record : FIRST}</p>
        {!due && next_due && (
          <small>One of your own mistakes comes back in {wait(next_due)}.</small>
        )}
      </div>
      <ActionButton primary icon={Puzzle} label="Solve puzzles" href={nextPuzzleUrl()} />
    </div>
  );
}

function wait(until: string): string {
  const minutes = Math.max(1, Math.round((Date.parse(until) - Date.now()) / 60_000));
  const hours = Math.round(minutes / 60);
  if (minutes < 60) return counted(minutes, "minute");
  return hours < 24 ? counted(hours, "hour") : counted(Math.round(hours / 24), "day");
}
