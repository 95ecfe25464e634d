import { CircleCheck } from "lucide-preact";
import { useEffect } from "preact/hooks";
import { useLocation } from "preact-iso/router";
import { useLoaded } from "../api/useLoaded";
import { ActionButton } from "../study/ActionButton";
import { LoadingOrError, type LoadState, Placeholder } from "../ui/states";
import { nextPuzzleUrl } from "../ui/urls";
import { useTitle } from "../ui/useTitle";
import { fetchNext, fetchPuzzle } from "./api";
import { PuzzleView } from "./PuzzleView";

const NONE_DUE = "You have practised all of your own mistakes for now. Each comes back in time.";
const NONE = "There is no other puzzle of this theme.";
const ALL = { href: "/puzzles", label: "All puzzles" };

export function PuzzlePage({ id }: { id: string }) {
  useTitle("Puzzle");
  const { url } = useLocation();
  return id === "next" ? <NextPuzzle key={url} /> : <LoadedPuzzle key={id} id={id} />;
}

function LoadedPuzzle({ id }: { id: string }) {
  const { data, ...waiting } = useLoaded(() => fetchPuzzle(id));
  return data ? <PuzzleView first={data} /> : <Missing {...waiting} />;
}

/** Gives way to the puzzle's own address, so that Reload and Back keep the puzzle. */
function NextPuzzle() {
  const { query, route } = useLocation();
  const { theme, skip } = query;
  const { data, ...waiting } = useLoaded(() => fetchNext({ theme, skip }));
  useEffect(() => {
    const rest = theme ? `?${new URLSearchParams({ theme })}` : "";
    if (data?.id) route(`/puzzles/${data.id}${rest}`, true);
  }, [data]);
  if (!data || data.id) return <Missing {...waiting} />;
  const text = theme === "mine" ? NONE_DUE : NONE;
  return (
    <Placeholder alone icon={CircleCheck} title="All done" text={text}>
      <div class="button-row">
        <ActionButton primary label="Another puzzle" href={nextPuzzleUrl()} />
        <ActionButton {...ALL} />
      </div>
    </Placeholder>
  );
}

function Missing(waiting: LoadState) {
  return <LoadingOrError alone title="No puzzle can be shown" exit={ALL} {...waiting} />;
}
