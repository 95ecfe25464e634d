import { useLayoutEffect, useState } from "preact/hooks";
import { fetchPosition } from "../api/analysis";
import { useLoaded } from "../api/useLoaded";
import { readSetup, STARTING_FEN } from "../board/fen";
import { useOrientation } from "../study/useOrientation";
import { analysisUrl, parseAnalysisQuery, replaceUrl } from "../ui/urls";

/** A FEN, or the start of one, with nothing around it. */
const BARE_FEN = /^[a-z1-8/]*( +[a-z0-9-]+){0,5}$/i;

/**
 * Holds the editor's FEN, keeps it in the page's URL, and asks the server whether it is legal.
 * The answer is either `position` or `problem`.
 */
export function useEditedPosition(query: Record<string, string | undefined>) {
  const initial = parseAnalysisQuery(query);
  const [fen, setFen] = useState(initial.line.fen ?? STARTING_FEN);
  const { bottom, flip } = useOrientation(initial.bottom);
  const line = { fen: fen.trim(), chess960: initial.line.chess960 };
  const { data, problem } = useLoaded(
    async () => ({ asked: fen, position: await fetchPosition(line) }),
    fen,
  );
  const position = data?.position;

  // Only the server can find the position in a pasted address or tag, which it then replaces.
  useLayoutEffect(() => {
    if (data?.asked === fen && !BARE_FEN.test(line.fen)) setFen(data.position.start.fen);
  }, [data]);

  /** Returns the URL of the page at `path`, starting from the edited position. */
  const urlOf = (path: string) => analysisUrl({ ...line, bottom }, path);
  useLayoutEffect(() => replaceUrl(urlOf("/analysis/setup")), [fen, bottom]);

  return { fen, setFen, setup: readSetup(fen), bottom, flip, position, problem, urlOf };
}
