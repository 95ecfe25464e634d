import "./mygames.css";
import { ChessPawn, CloudDownload, FileUp, History, SearchX } from "lucide-preact";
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
import { listAccounts, listImports, type PastImport } from "./api";
import { DeleteGameDialog, UndoImportDialog } from "./confirmations";
import { FetchDialog } from "./FetchDialog";
import { FilterFields } from "./FilterFields";
import { myGamesUrl, parseFilter } from "./filters";
import { GameCards } from "./GameCards";
import { ImportDialog } from "./ImportDialog";
import { ImportSummary } from "./ImportSummary";
import { PastImports } from "./PastImports";
import { ReviewAllButton, ReviewQueueCard } from "./ReviewQueueCard";
import { SearchField } from "./SearchField";
import { useReviewQueue } from "./useReviewQueue";

const PAGE_SIZE = 12;

/** The page that lists, searches, imports, reviews and deletes the player's games. */
export function MyGamesPage() {
  useTitle(t("mygames-title"));
  const { query, route } = useLocation();
  const page = parsePageNumber(query.page);
  const filter = parseFilter(query);
  const { search = "" } = filter;
  const isFiltered = filter.outcome !== undefined || filter.reviewed !== undefined;
  const { data, problem, reload } = useLoaded(
    () => listGames({ offset: (page - 1) * PAGE_SIZE, limit: PAGE_SIZE, ...filter }),
    myGamesUrl(filter, page),
  );
  const reviews = useReviewQueue(filter, reload);
  const accounts = useLoaded(listAccounts);
  const [fetching, setFetching] = useState(false);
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
    if (data && page > pages) route(myGamesUrl(filter, pages), true);
  }, [data]);

  function refresh() {
    reload();
    imports.reload();
    reviews.reload();
    accounts.reload();
  }

  function onImported(imported: ImportReport) {
    setImporting(false);
    setFetching(false);
    setNotice(undefined);
    setReport(imported);
    // A fetch goes on after its dialog is closed, and may end when another page is open.
    if (location.pathname === "/games") route("/games", true);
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
        <SearchField
          search={search}
          onSearch={(words) => route(myGamesUrl({ ...filter, search: words }), true)}
        />
        <FilterFields filter={filter} onChange={(chosen) => route(myGamesUrl(chosen), true)} />
      </div>
      <div class="list-tools">
        {Boolean(accounts.data?.length) && (
          <button type="button" class="button" onClick={() => setFetching(true)}>
            <CloudDownload />
            {t("fetching-button")}
          </button>
        )}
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
        <ReviewAllButton {...reviews} />
      </div>
      {report && <ImportSummary report={report} onUndo={() => askToUndo(report.id)} />}
      {notice && <p class="import-summary card">{notice}</p>}
      <ReviewQueueCard {...reviews} />
      <Problem text={lookUp.problem} />
      {!data && <LoadingOrError title={t("mygames-not-shown")} {...{ problem, reload }} />}
      {data?.total === 0 && (search || isFiltered) && (
        <Placeholder
          icon={SearchX}
          title={t("mygames-no-match-title")}
          text={isFiltered ? t("marks-no-match") : t("mygames-no-match")}
        >
          {isFiltered && (
            <a class="button" href="/games">
              {t("marks-show-all")}
            </a>
          )}
        </Placeholder>
      )}
      {data?.total === 0 && !search && !isFiltered && (
        <Placeholder icon={ChessPawn} title={t("mygames-empty-title")} text={t("mygames-empty")}>
          <a class="button primary" href="/play">
            {t("mygames-play-first")}
          </a>
        </Placeholder>
      )}
      {data && data.total > 0 && (
        <GameCards games={data.games} marks={data.marks} onDelete={setDeleting} />
      )}
      {data && (
        <Pagination
          label={t("mygames-pages")}
          {...{ page, pages }}
          addressOf={(to) => myGamesUrl(filter, to)}
        />
      )}
      {fetching && accounts.data && (
        <FetchDialog
          accounts={accounts.data}
          onFetched={onImported}
          onClose={() => setFetching(false)}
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
