import { CircleAlert } from "lucide-preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { ApiError } from "../api/client";
import type { Explanation } from "../api/types";
import type { Marking } from "../board/Marks";
import { t } from "../messages/translate";
import { announce } from "../ui/announce";
import type { Remark } from "../ui/SpeechBubble";

export type Notice = Remark & { marking?: Marking };

/** Holds the answer to what the player last tried or asked, until the game or the ply changes. */
export function useNotice(game: { version: number | string }, ply: number, offline: boolean) {
  const [notice, setNotice] = useState<Notice>();

  useLayoutEffect(() => setNotice(undefined), [game.version, ply]);
  useLayoutEffect(() => {
    if (!offline) setNotice(undefined);
  }, [offline]);

  function notify(remark: Remark, marks?: Explanation) {
    setNotice({ ...remark, marking: marks && { ...marks, tone: remark.tone ?? "neutral" } });
    announce(remark.text);
  }

  function notifyError({ refusal, message }: ApiError) {
    const title = t(refusal ? "panel-refused-title" : "panel-failed-title");
    const { article, lesson } = refusal ?? {};
    notify({ icon: CircleAlert, title, text: message, tone: "warning", article, lesson }, refusal);
  }

  return { notice, notify, notifyError };
}

export type Notices = ReturnType<typeof useNotice>;
