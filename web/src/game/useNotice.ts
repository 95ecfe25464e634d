import { CircleAlert } from "lucide-preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { ApiError } from "../api/client";
import type { Explanation, Game } from "../api/types";
import type { Marking } from "../board/Marks";
import { announce } from "../ui/announce";
import { NOT_ALLOWED, type Remark } from "../ui/Speech";

type Notice = Remark & { marking?: Marking };

/** Kibitz's answer to something the player just tried or asked. It lasts until play goes on. */
export function useNotice(game: Game, ply: number, offline: boolean) {
  const [notice, setNotice] = useState<Notice>();

  useLayoutEffect(() => setNotice(undefined), [game.version, ply]);
  useLayoutEffect(() => {
    if (!offline) setNotice(undefined);
  }, [offline]);

  function say(remark: Remark, marks?: Explanation) {
    setNotice({ ...remark, marking: marks && { ...marks, tone: remark.tone ?? "neutral" } });
    announce(remark.text);
  }

  function sayWhy({ refusal, message }: ApiError) {
    if (refusal) say({ ...NOT_ALLOWED, text: message, article: refusal.article }, refusal);
    else
      say({ icon: CircleAlert, title: "That didn't go through", text: message, tone: "warning" });
  }

  return { notice, say, sayWhy };
}
