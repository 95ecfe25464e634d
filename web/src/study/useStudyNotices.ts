import { useNotice } from "../panel/useNotice";

/** Holds the notice about a refused move or a hint. It is cleared when either number changes. */
export function useStudyNotices(ply: number, version = 0) {
  return useNotice({ version }, ply, false);
}
