import { CircleCheck } from "lucide-preact";
import { useEffect } from "preact/hooks";
import { useLocation } from "preact-iso/router";
import { useLoaded } from "../api/useLoaded";
import { t } from "../messages/translate";
import { ActionButton } from "../study/ActionButton";
import { LoadingOrError, type LoadState, Placeholder } from "../ui/states";
import { nextPuzzleUrl, reviewUrl } from "../ui/urls";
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
  const { theme, skip, game } = query;
  const { data, ...loadState } = useLoaded(() => fetchNextPuzzle({ theme, skip, game }));
  useEffect(() => {
    const rest = new URLSearchParams({ ...(theme && { theme }), ...(game && { game }) });
    if (data?.id) route(`/puzzles/${data.id}?${rest}`.replace(/\?$/, ""), true);
  }, [data]);
  if (!data || data.id) return <PuzzleLoadState {...loadState} />;
  const own = skip ? t("solving-no-other-due") : t("solving-none-due");
  const ofTheme = theme === "mine" ? own : t("solving-none-of-theme");
  const text = game ? t("solving-none-of-game") : ofTheme;
  const exit = game ? { href: reviewUrl(game), label: t("review-variation-back") } : ALL_PUZZLES;
  return (
    <Placeholder alone icon={CircleCheck} title={t("solving-all-done")} text={text}>
      <div class="button-row">
        <ActionButton primary label={t("solving-another")} href={nextPuzzleUrl()} />
        <ActionButton {...exit} />
      </div>
    </Placeholder>
  );
}

function PuzzleLoadState(loadState: LoadState) {
  return <LoadingOrError alone title={t("solving-not-shown")} exit={ALL_PUZZLES} {...loadState} />;
}
