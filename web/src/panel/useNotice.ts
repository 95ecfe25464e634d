import { CircleAlert } from "lucide-preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { ApiError } from "../api/client";
import type { Explanation, Game } from "../api/types";
import type { Marking } from "../board/Marks";
import { announce } from "../ui/announce";
import type { Remark } from "../ui/SpeechBubble";

export type Notice = Remark & { marking?: Marking };

/** Kibitz's answer to something the player just tried or asked. It lasts until play goes on. */
export function useNotice(game: Pick<Game, "version">, ply: number, offline: boolean) {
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
    const title = refusal ? "That move isn't allowed" : "That didn't go through";
    const { article, lesson } = refusal ?? {};
    notify({ icon: CircleAlert, title, text: message, tone: "warning", article, lesson }, refusal);
  }

  return { notice, notify, notifyError };
}

export type Notices = ReturnType<typeof useNotice>;
