// Splits a long list into pages: the page's number, the count of pages and the links between them.

import "./pagination.css";
import { ChevronLeft, ChevronRight } from "lucide-preact";
import { t } from "../messages/translate";

/** Reads a page number from a URL's query. Pages count from 1, which is also the fallback. */
export function parsePageNumber(text = ""): number {
  return /^[1-9]\d{0,5}$/.test(text) ? Number(text) : 1;
}

export function pageCount(total: number, size: number): number {
  return Math.max(1, Math.ceil(total / size));
}

/** The router scrolls only for a new path, and a page number is in the query. */
const toTop = () => scrollTo(0, 0);

interface Props {
  label: string;
  page: number;
  pages: number;
  addressOf(page: number): string;
}

/** The links to the previous and the next page of a list. */
export function Pagination({ label, page, pages, addressOf }: Props) {
  if (pages === 1 && page === 1) return null;
  return (
    <nav class="pagination" aria-label={label}>
      {page > 1 && (
        <a class="button" rel="prev" onClick={toTop} href={addressOf(Math.min(page - 1, pages))}>
          <ChevronLeft />
          {t("ui-previous-page")}
        </a>
      )}
      <small>{t("ui-page-of", { page, pages })}</small>
      {page < pages && (
        <a class="button" rel="next" onClick={toTop} href={addressOf(page + 1)}>
          {t("ui-next-page")}
          <ChevronRight />
        </a>
      )}
    </nav>
  );
}
