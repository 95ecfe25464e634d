import { CircleAlert, CircleCheck } from "lucide-preact";
import { useEffect } from "preact/hooks";
import { useLocation } from "preact-iso/router";
import { useLoaded } from "../api/useLoaded";
import { Loading, Placeholder } from "../ui/states";
import { useTitle } from "../ui/useTitle";
import { fetchNext, fetchPuzzle } from "./api";
import { PuzzleView } from "./PuzzleView";

const NONE_DUE = "You have practised all of your own mistakes for now. Each comes back in time.";
const NONE = "There is no other puzzle of this theme.";

export function PuzzlePage({ id }: { id: string }) {
  useTitle("Puzzle");
  return id === "next" ? <NextPuzzle /> : <LoadedPuzzle key={id} id={id} />;
}

function LoadedPuzzle({ id }: { id: string }) {
  const { data, problem, reload } = useLoaded(() => fetchPuzzle(id));
  return data ? <PuzzleView first={data} /> : <Unavailable problem={problem} reload={reload} />;
}

/** Gives way to the puzzle's own address, so that Reload and Back keep the puzzle. */
function NextPuzzle() {
  const { query, url, route } = useLocation();
  const { theme, skip } = query;
  const { data, problem, reload } = useLoaded(() => fetchNext({ theme, skip }), url);
  useEffect(() => {
    const rest = theme ? `?${new URLSearchParams({ theme })}` : "";
    if (data?.id) route(`/puzzles/${data.id}${rest}`, true);
  }, [data]);
  if (!data || data.id) return <Unavailable problem={problem} reload={reload} />;
  return (
    <Placeholder
      alone
      icon={CircleCheck}
      title="All done"
      text={theme === "mine" ? NONE_DUE : NONE}
    >
      <a class="button primary" href="/puzzles">
        More puzzles
      </a>
    </Placeholder>
  );
}

export function Unavailable({ problem, reload }: { problem?: string; reload(): void }) {
  if (!problem) return <Loading />;
  return (
    <Placeholder alone icon={CircleAlert} title="No puzzle can be shown" text={problem}>
      <button type="button" class="button primary" onClick={reload}>
        Try again
      </button>
    </Placeholder>
  );
}
