import "./mygames.css";
import { ChessPawn, FileUp, History, SearchX } from "lucide-preact";
import { useEffect, useState } from "preact/hooks";
import { useLocation } from "preact-iso/router";
import { listGames } from "../api/games";
import type { GameSummary, ImportReport } from "../api/types";
import { useLoaded } from "../api/useLoaded";
import { useRequest } from "../api/useRequest";
import { t } from "../messages/translate";
import { announce } from "../ui/announce";
import { Pagination, pageCount, parsePageNumber } from "../ui/Pagination";
import { LoadingOrError, Placeholder, Problem } from "../ui/states";
import { useTitle } from "../ui/useTitle";
import { listImports, type PastImport } from "./api";
import { DeleteGameDialog, UndoImportDialog } from "./confirmations";
import { GameCards } from "./GameCards";
import { ImportDialog } from "./ImportDialog";
import { ImportSummary } from "./ImportSummary";
import { PastImports } from "./PastImports";
import { SearchField } from "./SearchField";

const PAGE_SIZE = 12;

function urlOf(page: number, search: string): string {
  const query = new URLSearchParams({
    ...(search && { search }),
    ...(page > 1 && { page: `${page}` }),
  });
  return `/games?${query}`.replace(/\?$/, "");
}

/** The page that lists, searches, imports and deletes the player's games. */
export function MyGamesPage() {
  useTitle(t("mygames-title"));
  const { query, route } = useLocation();
  const page = parsePageNumber(query.page);
  const search = (query.search ?? "").slice(0, 200);
  const { data, problem, reload } = useLoaded(
    () => listGames({ offset: (page - 1) * PAGE_SIZE, limit: PAGE_SIZE, search }),
    `${page} ${search}`,
  );
  const [importing, setImporting] = useState(false);
  const [report, setReport] = useState<ImportReport>();
  const [deleting, setDeleting] = useState<GameSummary>();
  const [showingPastImports, setShowingPastImports] = useState(false);
  const [undoing, setUndoing] = useState<PastImport>();
  const [notice, setNotice] = useState<string>();
  const imports = useLoaded(() => listImports({ limit: 1 }));
  const lookUp = useRequest();
  const pages = pageCount(data?.total ?? 0, PAGE_SIZE);

  // Deleting a page's only game, or an old bookmark, leaves the address past the end.
  useEffect(() => {
    if (data && page > pages) route(urlOf(pages, search), true);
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

  function showNotice(text: string) {
    setReport(undefined);
    setNotice(text);
    announce(text);
    refresh();
  }

  // The counts are fetched again, because another tab may have reviewed or deleted some of the games.
  const askToUndo = (id: string) =>
    lookUp.run(async () => {
      const past = (await listImports({ limit: 100 })).imports.find((one) => one.id === id);
      if (past) setUndoing(past);
      else showNotice(t("mygames-undone"));
    });

  return (
    <div class="page">
      <h1>{t("mygames-title")}</h1>
      <div class="list-tools">
        <SearchField search={search} onSearch={(words) => route(urlOf(1, words), true)} />
        <button type="button" class="button" onClick={() => setImporting(true)}>
          <FileUp />
          {t("mygames-import")}
        </button>
        {Boolean(imports.data?.total) && (
          <button type="button" class="button" onClick={() => setShowingPastImports(true)}>
            <History />
            {t("mygames-past")}
          </button>
        )}
      </div>
      {report && <ImportSummary report={report} onUndo={() => askToUndo(report.id)} />}
      {notice && <p class="import-summary card">{notice}</p>}
      <Problem text={lookUp.problem} />
      {!data && <LoadingOrError title={t("mygames-not-shown")} {...{ problem, reload }} />}
      {data?.total === 0 && search && (
        <Placeholder
          icon={SearchX}
          title={t("mygames-no-match-title")}
          text={t("mygames-no-match")}
        />
      )}
      {data?.total === 0 && !search && (
        <Placeholder icon={ChessPawn} title={t("mygames-empty-title")} text={t("mygames-empty")}>
          <a class="button primary" href="/">
            {t("mygames-play-first")}
          </a>
        </Placeholder>
      )}
      {data && data.total > 0 && <GameCards games={data.games} onDelete={setDeleting} />}
      {data && (
        <Pagination
          label={t("mygames-pages")}
          {...{ page, pages }}
          addressOf={(to) => urlOf(to, search)}
        />
      )}
      {importing && (
        <ImportDialog
          onImported={onImported}
          onCancel={(undone) =>
            undone.then(
              () => showNotice(t("mygames-import-cancelled")),
              () => showNotice(t("mygames-import-not-cancelled")),
            )
          }
          onClose={() => setImporting(false)}
        />
      )}
      {showingPastImports && (
        <PastImports onUndo={setUndoing} onClose={() => setShowingPastImports(false)} />
      )}
      {undoing && (
        <UndoImportDialog
          past={undoing}
          onUndone={() => {
            setShowingPastImports(false);
            showNotice(t("mygames-undone"));
          }}
          onClose={() => setUndoing(undefined)}
        />
      )}
      {deleting && (
        <DeleteGameDialog
          game={deleting}
          onDeleted={refresh}
          onClose={() => setDeleting(undefined)}
        />
      )}
    </div>
  );
}
