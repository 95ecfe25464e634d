import "./puzzles.css";
import { Telescope } from "lucide-preact";
import { useLoaded } from "../api/useLoaded";
import { ActionButton } from "../study/ActionButton";
import { LoadingOrError, Problem } from "../ui/states";
import { useTitle } from "../ui/useTitle";
import { fetchPractice } from "./api";
import { Habits } from "./Habits";
import { Invitation } from "./Invitation";
import { Themes } from "./Themes";

export function PuzzlesPage() {
  useTitle("Puzzles");
  const { data, ...waiting } = useLoaded(fetchPractice);
  if (!data) return <LoadingOrError alone title="The puzzles can't be shown" {...waiting} />;
  return (
    <div class="page">
      <h1>Puzzles</h1>
      <Invitation practice={data} />
      <Habits practice={data} />
      <Themes titles={data.themes} />
      <div class="next-puzzle card">
        <div>
          <strong>A position of your own</strong>
          <p>Move the pieces of both sides, and see what the engine would play.</p>
        </div>
        <ActionButton icon={Telescope} label="Free board" href="/analysis" />
      </div>
    </div>
  );
}

/** The puzzles' place on the first page. */
export function PuzzlesSection() {
  const { data, problem } = useLoaded(fetchPractice);
  return (
    <section class="section">
      <h2>Practise</h2>
      <a href="/analysis">Free board</a>
      {data ? <Invitation practice={data} /> : !problem && <div class="next-puzzle card" />}
      <Problem text={problem} />
    </section>
  );
}
