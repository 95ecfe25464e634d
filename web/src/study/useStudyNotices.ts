import { useNotice } from "../panel/useNotice";

/** Holds the notice about a refused move or a hint. It is cleared when either argument changes. */
export function useStudyNotices(ply: number, version: number | string = 0) {
  return useNotice({ version }, ply, false);
}
