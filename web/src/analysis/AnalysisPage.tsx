import { useLocation } from "preact-iso/router";
import { fetchPosition } from "../api/analysis";
import { useLoaded } from "../api/useLoaded";
import { LoadingOrError } from "../ui/states";
import { analysisUrl, parseAnalysisQuery } from "../ui/urls";
import { useTitle } from "../ui/useTitle";
import { FreeBoard } from "./FreeBoard";

export function AnalysisPage() {
  useTitle("Free board");
  return <LoadedBoard key={useLocation().url} />;
}

function LoadedBoard() {
  const { line, ply, bottom, review } = parseAnalysisQuery(useLocation().query);
  const { data, ...waiting } = useLoaded(() => fetchPosition(line));
  if (data) return <FreeBoard first={data} firstPly={ply} own={bottom} review={review} />;
  const href = analysisUrl({ ...line, moves: [] }, "/analysis/setup");
  const exit = { href, label: "Set up the position" };
  return <LoadingOrError alone title="This position can't be shown" exit={exit} {...waiting} />;
}
