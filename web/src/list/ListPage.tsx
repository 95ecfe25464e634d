import { ChessPawn, ChevronLeft, ChevronRight, Unplug } from "lucide-preact";
import { useEffect, useState } from "preact/hooks";
import { useLocation } from "preact-iso/router";
import { listGames } from "../api/client";
import type { GameSummary } from "../api/types";
import { useLoaded } from "../api/useLoaded";
import { Loading, Placeholder } from "../ui/states";
import { useTitle } from "../ui/useTitle";
import { DeleteDialog } from "./DeleteDialog";
import { GameCards } from "./GameCards";

const PAGE_SIZE = 12;

const addressOf = (page: number) => (page === 1 ? "/games" : `/games?page=${page}`);

export function ListPage() {
  useTitle("My games");
  const { query, route } = useLocation();
  const page = /^[1-9]\d{0,5}$/.test(query.page ?? "") ? Number(query.page) : 1;
  const { data, problem, reload } = useLoaded(
    () => listGames({ offset: (page - 1) * PAGE_SIZE, limit: PAGE_SIZE }),
    page,
  );
  const [doomed, setDoomed] = useState<GameSummary>();
  const pages = Math.max(1, Math.ceil((data?.total ?? 0) / PAGE_SIZE));

  // Deleting a page's only game, or an old bookmark, leaves the address past the end.
  useEffect(() => {
    if (data && page > pages) route(addressOf(pages), true);
  }, [data]);

  return (
    <div class="page">
      <h1>My games</h1>
      {!data && !problem && <Loading />}
      {problem && (
        <Placeholder icon={Unplug} title="Your games can't be shown" text={problem}>
          <button type="button" class="button primary" onClick={reload}>
            Try again
          </button>
        </Placeholder>
      )}
      {data?.total === 0 && (
        <Placeholder icon={ChessPawn} title="No games yet" text="Every game you play is kept here.">
          <a class="button primary" href="/">
            Play your first game
          </a>
        </Placeholder>
      )}
      {data && data.total > 0 && <GameCards games={data.games} onDelete={setDoomed} />}
      {pages > 1 && <Paging page={page} pages={pages} />}
      {doomed && (
        <DeleteDialog game={doomed} onDeleted={reload} onClose={() => setDoomed(undefined)} />
      )}
    </div>
  );
}

function Paging({ page, pages }: { page: number; pages: number }) {
  return (
    <nav class="paging" aria-label="Pages">
      {page > 1 && (
        <a class="button" rel="prev" href={addressOf(page - 1)}>
          <ChevronLeft />
          Newer
        </a>
      )}
      <small>
        Page {page} of {pages}
      </small>
      {page < pages && (
        <a class="button" rel="next" href={addressOf(page + 1)}>
          Older
          <ChevronRight />
        </a>
      )}
    </nav>
  );
}
