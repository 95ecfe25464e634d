import { Pencil } from "lucide-preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { useLocation } from "preact-iso/router";
import type { NewGame } from "../api/types";
import { t } from "../messages/translate";
import { Choices } from "../ui/Choices";

export type Start = Pick<NewGame, "fen" | "chess960">;

const OPTIONS = {
  standard: t("newgame-position-standard"),
  chess960: t("newgame-position-chess960"),
  fen: t("newgame-position-custom"),
};

/** Chooses the starting position: the standard one, Chess960 or a FEN. */
export function StartChoice({ onChange }: { onChange(start: Start): void }) {
  const { query } = useLocation();
  const [choice, setChoice] = useState<keyof typeof OPTIONS>(query.fen ? "fen" : "standard");
  const [fen, setFen] = useState(query.fen ?? "");
  const [chess960, setChess960] = useState(query.chess960 === "1");

  useLayoutEffect(() => {
    onChange(
      choice === "fen" ? { fen: fen.trim(), chess960 } : { chess960: choice === "chess960" },
    );
  }, [choice, fen, chess960]);

  return (
    <Choices legend={t("newgame-position")} options={OPTIONS} value={choice} onChange={setChoice}>
      {choice === "chess960" && <small>{t("newgame-position-chess960-help")}</small>}
      {choice === "fen" && (
        <>
          {!query.fen && (
            <a class="button" href="/analysis/setup">
              <Pencil />
              {t("newgame-open-editor")}
            </a>
          )}
          <label for="fen">
            <small>{t("newgame-fen-help")}</small>
          </label>
          <input
            id="fen"
            class="field"
            required
            autocomplete="off"
            autocapitalize="off"
            spellcheck={false}
            placeholder="4k3/8/8/8/8/8/4P3/4K3 w - - 0 1"
            value={fen}
            onInput={(event) => setFen(event.currentTarget.value)}
          />
          <label class="option">
            <input type="checkbox" checked={chess960} onChange={() => setChess960(!chess960)} />
            {t("newgame-chess960-castling")}
          </label>
        </>
      )}
    </Choices>
  );
}
