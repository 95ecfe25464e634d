import "./mygames.css";
import { ChessPawn, FileUp, History, SearchX } from "lucide-preact";
import { useEffect, useState } from "preact/hooks";
import { useLocation } from "preact-iso/router";
import { listGames } from "../api/games";
import type { GameSummary, ImportReport } from "../api/types";
import { useLoaded } from "../api/useLoaded";
import { useRequest } from "../api/useRequest";
import { announce } from "../ui/announce";
import { Pagination, pageCount, parsePageNumber } from "../ui/Pagination";
import { LoadingOrError, Placeholder, Problem } from "../ui/states";
import { useTitle } from "../ui/useTitle";
import { listImports, type PastImport } from "./api";
import { DeleteDialog } from "./DeleteDialog";
import { GameCards } from "./GameCards";
import { ImportDialog } from "./ImportDialog";
import { ImportSummary } from "./ImportSummary";
import { PastImports } from "./PastImports";
import { SearchField } from "./SearchField";
import { UndoDialog } from "./UndoDialog";

const PAGE_SIZE = 12;
const CANCELLED = "The import is cancelled. Nothing of it was kept.";
const NOT_CANCELLED =
  "Kibitz did not confirm that the import is cancelled. If its games appear, undo it under Past imports.";
const UNDONE = "The import is undone.";

function addressOf(page: number, search: string): string {
  const query = new URLSearchParams({
    ...(search && { search }),
    ...(page > 1 && { page: `${page}` }),
  });
  return `/games?${query}`.replace(/\?$/, "");
}

export function MyGamesPage() {
  useTitle("My games");
  const { query, route } = useLocation();
  const page = parsePageNumber(query.page);
  const search = (query.search ?? "").slice(0, 200);
  const { data, problem, reload } = useLoaded(
    () => listGames({ offset: (page - 1) * PAGE_SIZE, limit: PAGE_SIZE, search }),
    `${page} ${search}`,
  );
  const [importing, setImporting] = useState(false);
  const [report, setReport] = useState<ImportReport>();
  const [doomed, setDoomed] = useState<GameSummary>();
  const [listing, setListing] = useState(false);
  const [undoing, setUndoing] = useState<PastImport>();
  const [notice, setNotice] = useState<string>();
  const imports = useLoaded(() => listImports({ limit: 1 }));
  const lookUp = useRequest();
  const pages = pageCount(data?.total ?? 0, PAGE_SIZE);

  // Deleting a page's only game, or an old bookmark, leaves the address past the end.
  useEffect(() => {
    if (data && page > pages) route(addressOf(pages, search), true);
  }, [data]);

  function refresh() {
    reload();
    imports.reload();
  }

  function onImported(imported: ImportReport) {
    setImporting(false);
    setNotice(undefined);
    setReport(imported);
    route("/games", true);
    refresh();
  }

  function tell(text: string) {
    setReport(undefined);
    setNotice(text);
    announce(text);
    refresh();
  }

  // Asked afresh, since another tab may have reviewed or deleted some of the games.
  const askToUndo = (id: string) =>
    lookUp.run(async () => {
      const past = (await listImports({ limit: 100 })).imports.find((one) => one.id === id);
      if (past) setUndoing(past);
      else tell(UNDONE);
    });

  return (
    <div class="page">
      <h1>My games</h1>
      <div class="list-tools">
        <SearchField search={search} onSearch={(words) => route(addressOf(1, words), true)} />
        <button type="button" class="button" onClick={() => setImporting(true)}>
          <FileUp />
          Import
        </button>
        {Boolean(imports.data?.total) && (
          <button type="button" class="button" onClick={() => setListing(true)}>
            <History />
            Past imports
          </button>
        )}
      </div>
      {report && <ImportSummary report={report} onUndo={() => askToUndo(report.id)} />}
      {notice && <p class="import-summary card">{notice}</p>}
      <Problem text={lookUp.problem} />
      {!data && <LoadingOrError title="Your games can't be shown" {...{ problem, reload }} />}
      {data?.total === 0 && search && (
        <Placeholder
          icon={SearchX}
          title="No game matches"
          text="Try a player's name, an event or a year."
        />
      )}
      {data?.total === 0 && !search && (
        <Placeholder icon={ChessPawn} title="No games yet" text="Every game you play is kept here.">
          <a class="button primary" href="/">
            Play your first game
          </a>
        </Placeholder>
      )}
      {data && data.total > 0 && <GameCards games={data.games} onDelete={setDoomed} />}
      {data && (
        <Pagination label="Pages" {...{ page, pages }} addressOf={(to) => addressOf(to, search)} />
      )}
      {importing && (
        <ImportDialog
          onImported={onImported}
          onCancel={(undone) =>
            undone.then(
              () => tell(CANCELLED),
              () => tell(NOT_CANCELLED),
            )
          }
          onClose={() => setImporting(false)}
        />
      )}
      {listing && <PastImports onUndo={setUndoing} onClose={() => setListing(false)} />}
      {undoing && (
        <UndoDialog
          past={undoing}
          onUndone={() => {
            setListing(false);
            tell(UNDONE);
          }}
          onClose={() => setUndoing(undefined)}
        />
      )}
      {doomed && (
        <DeleteDialog game={doomed} onDeleted={refresh} onClose={() => setDoomed(undefined)} />
      )}
    </div>
  );
}
