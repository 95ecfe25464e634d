import { useLocation } from "preact-iso/router";
import { fetchPosition } from "../api/analysis";
import { useLoaded } from "../api/useLoaded";
import { t } from "../messages/translate";
import { LoadingOrError } from "../ui/states";
import { analysisUrl, parseAnalysisQuery } from "../ui/urls";
import { useTitle } from "../ui/useTitle";
import { FreeBoard } from "./FreeBoard";

/** Loads the position and moves that the URL names, and shows them on the free board. */
export function AnalysisPage() {
  useTitle(t("analysis-title"));
  return <LoadedBoard key={useLocation().url} />;
}

function LoadedBoard() {
  const { line, ply, bottom, review } = parseAnalysisQuery(useLocation().query);
  const { data, ...loadState } = useLoaded(() => fetchPosition(line));
  if (data) return <FreeBoard initial={data} initialPly={ply} bottom={bottom} reviewId={review} />;
  const href = analysisUrl({ ...line, moves: [] }, "/analysis/setup");
  const exit = { href, label: t("analysis-mend-position") };
  return <LoadingOrError alone title={t("analysis-not-shown")} exit={exit} {...loadState} />;
}
