// Sends a file of puzzles. Only XMLHttpRequest tells how much of an upload has gone.
import { ApiError, urlWithPlayer } from "../api/client";
import type { components } from "../api/schema";
import { t } from "../messages/translate";

export type ImportProgress = components["schemas"]["PuzzleImportProgress"];

/** The server's limit, in gigabytes. Lichess's file has about one when it is unpacked. */
export const MAX_GIGABYTES = 4;

interface Listeners {
  onSent(share: number): void;
  onProgress(progress: ImportProgress): void;
}

/** Returns the last whole line of the response so far. */
export function latestProgress(text: string): ImportProgress | undefined {
  const end = text.lastIndexOf("\n");
  return end > 0 ? JSON.parse(text.slice(text.lastIndexOf("\n", end - 1) + 1, end)) : undefined;
}

/** Resolves once the import has finished or `signal` has stopped it, or rejects with an ApiError. */
export function uploadPuzzles(file: Blob, signal: AbortSignal, { onSent, onProgress }: Listeners) {
  return new Promise<void>((resolve, reject) => {
    if (file.size > MAX_GIGABYTES * 1e9)
      throw new ApiError(t("more-puzzles-too-large", { size: MAX_GIGABYTES }));
    const request = new XMLHttpRequest();
    const cutOff = () => reject(new ApiError(t("more-puzzles-cut-off")));
    function readProgress() {
      const progress = request.status === 200 ? latestProgress(request.responseText) : undefined;
      if (progress) onProgress(progress);
      return progress;
    }
    request.upload.onprogress = ({ loaded, total }) => onSent(total ? loaded / total : 0);
    request.onprogress = readProgress;
    request.onerror = cutOff;
    request.onabort = () => resolve();
    request.onload = () => {
      if (request.status !== 200) reject(new ApiError(refusalOf(request), request.status));
      else if (readProgress()?.finished) resolve();
      else cutOff();
    };
    signal.addEventListener("abort", () => request.abort());
    request.open("POST", urlWithPlayer("/api/puzzle-imports"));
    request.setRequestHeader("content-type", "application/octet-stream");
    request.send(file);
  });
}

function refusalOf(request: XMLHttpRequest): string {
  const isJson = request.getResponseHeader("content-type")?.includes("json");
  const detail = isJson && JSON.parse(request.responseText).detail;
  if (typeof detail === "string") return detail;
  // A proxy in front of the server may refuse a large file in words of its own.
  return t(request.status === 413 ? "more-puzzles-proxy-limit" : "api-unexpected");
}
