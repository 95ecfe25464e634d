import { CircleCheck } from "lucide-preact";
import { useEffect } from "preact/hooks";
import { useLocation } from "preact-iso/router";
import { useLoaded } from "../api/useLoaded";
import { t } from "../messages/translate";
import { ActionButton } from "../study/ActionButton";
import { LoadingOrError, type LoadState, Placeholder } from "../ui/states";
import { nextPuzzleUrl } from "../ui/urls";
import { useTitle } from "../ui/useTitle";
import { fetchNext, fetchPuzzle } from "./api";
import { PuzzleView } from "./PuzzleView";

const ALL = { href: "/puzzles", label: t("solving-all-puzzles") };

export function PuzzlePage({ id }: { id: string }) {
  useTitle(t("solving-title"));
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
  const text = t(theme === "mine" ? "solving-none-due" : "solving-none-of-theme");
  return (
    <Placeholder alone icon={CircleCheck} title={t("solving-all-done")} text={text}>
      <div class="button-row">
        <ActionButton primary label={t("solving-another")} href={nextPuzzleUrl()} />
        <ActionButton {...ALL} />
      </div>
    </Placeholder>
  );
}

function Missing(waiting: LoadState) {
  return <LoadingOrError alone title={t("solving-not-shown")} exit={ALL} {...waiting} />;
}
