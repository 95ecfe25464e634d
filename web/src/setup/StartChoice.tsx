import { Pencil } from "lucide-preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { useLocation } from "preact-iso/router";
import type { NewGame } from "../api/types";
import { t } from "../messages/translate";
import { Choices } from "../ui/Choices";

export type Start = Pick<NewGame, "fen" | "chess960" | "odds" | "give_odds">;
/** What to call the side that the form's colour names, and the other. */
export type OddsGivers = Record<"own" | "other", string>;

const OPTIONS = {
  standard: t("newgame-position-standard"),
  chess960: t("newgame-position-chess960"),
  odds: t("newgame-position-odds"),
  fen: t("newgame-position-custom"),
};
const ODDS = {
  queen: t("newgame-odds-queen"),
  rook: t("newgame-odds-rook"),
  knight: t("newgame-odds-knight"),
};

interface Props {
  oddsGivers: OddsGivers;
  onChange(start: Start): void;
}

/** Chooses the starting position: the standard one, Chess960, odds or a FEN. */
export function StartChoice({ oddsGivers, onChange }: Props) {
  const { query } = useLocation();
  const [choice, setChoice] = useState<keyof typeof OPTIONS>(query.fen ? "fen" : "standard");
  const [fen, setFen] = useState(query.fen ?? "");
  const [chess960, setChess960] = useState(query.chess960 === "1");
  const [odds, setOdds] = useState<keyof typeof ODDS>("queen");
  const [giver, setGiver] = useState<keyof OddsGivers>("other");

  useLayoutEffect(() => {
    if (choice === "fen") onChange({ fen: fen.trim(), chess960 });
    else if (choice === "odds") onChange({ odds, give_odds: giver === "own" });
    else onChange({ chess960: choice === "chess960" });
  }, [choice, fen, chess960, odds, giver]);

  return (
    <Choices legend={t("newgame-position")} options={OPTIONS} value={choice} onChange={setChoice}>
      {choice === "chess960" && <small>{t("newgame-position-chess960-help")}</small>}
      {choice === "odds" && (
        <div class="odds">
          <Choices
            legend={t("newgame-odds-piece")}
            options={ODDS}
            value={odds}
            onChange={setOdds}
          />
          <Choices
            legend={t("newgame-odds-giver")}
            options={oddsGivers}
            value={giver}
            onChange={setGiver}
          />
        </div>
      )}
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
