import { CircleCheck } from "lucide-preact";
import { useEffect } from "preact/hooks";
import { useLocation } from "preact-iso/router";
import { useLoaded } from "../api/useLoaded";
import { t } from "../messages/translate";
import { ActionButton } from "../study/ActionButton";
import { LoadingOrError, type LoadState, Placeholder } from "../ui/states";
import { nextPuzzleUrl } from "../ui/urls";
import { useTitle } from "../ui/useTitle";
import { fetchNextPuzzle, fetchPuzzle } from "./api";
import { PuzzleView } from "./PuzzleView";

const ALL_PUZZLES = { href: "/puzzles", label: t("solving-all-puzzles") };

/** Shows one puzzle. The id "next" stands for whichever the server chooses. */
export function PuzzlePage({ id }: { id: string }) {
  useTitle(t("solving-title"));
  const { url } = useLocation();
  return id === "next" ? <NextPuzzle key={url} /> : <LoadedPuzzle key={id} id={id} />;
}

function LoadedPuzzle({ id }: { id: string }) {
  const { data, ...loadState } = useLoaded(() => fetchPuzzle(id));
  return data ? <PuzzleView initial={data} /> : <PuzzleLoadState {...loadState} />;
}

/** Redirects to the chosen puzzle's own URL, so that Reload and Back keep that puzzle. */
function NextPuzzle() {
  const { query, route } = useLocation();
  const { theme, skip } = query;
  const { data, ...loadState } = useLoaded(() => fetchNextPuzzle({ theme, skip }));
  useEffect(() => {
    const rest = theme ? `?${new URLSearchParams({ theme })}` : "";
    if (data?.id) route(`/puzzles/${data.id}${rest}`, true);
  }, [data]);
  if (!data || data.id) return <PuzzleLoadState {...loadState} />;
  const text = t(theme === "mine" ? "solving-none-due" : "solving-none-of-theme");
  return (
    <Placeholder alone icon={CircleCheck} title={t("solving-all-done")} text={text}>
      <div class="button-row">
        <ActionButton primary label={t("solving-another")} href={nextPuzzleUrl()} />
        <ActionButton {...ALL_PUZZLES} />
      </div>
    </Placeholder>
  );
}

function PuzzleLoadState(loadState: LoadState) {
  return <LoadingOrError alone title={t("solving-not-shown")} exit={ALL_PUZZLES} {...loadState} />;
}
