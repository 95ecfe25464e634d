import { t } from "../messages/translate";
import { nextPuzzleUrl } from "../ui/urls";

/** Each heading with the descriptions of its themes, by theme id. */
const GROUPS: [string, Record<string, string>][] = [
  [
    t("practice-themes-material"),
    {
      hangingPiece: t("practice-theme-hanging-piece"),
      winningExchange: t("practice-theme-winning-exchange"),
      fork: t("practice-theme-fork"),
      pin: t("practice-theme-pin"),
      skewer: t("practice-theme-skewer"),
      discoveredAttack: t("practice-theme-discovered-attack"),
      doubleCheck: t("practice-theme-double-check"),
      capturingDefender: t("practice-theme-capturing-defender"),
      deflection: t("practice-theme-deflection"),
      trappedPiece: t("practice-theme-trapped-piece"),
      intermezzo: t("practice-theme-intermezzo"),
      promotion: t("practice-theme-promotion"),
    },
  ],
  [
    t("practice-themes-mates"),
    {
      mateIn1: t("practice-theme-mate-in-1"),
      mateIn2: t("practice-theme-mate-in-2"),
      mateIn3: t("practice-theme-mate-in-3"),
      backRankMate: t("practice-theme-back-rank-mate"),
      supportedQueenMate: t("practice-theme-supported-queen-mate"),
      smotheredMate: t("practice-theme-smothered-mate"),
    },
  ],
  [
    t("practice-themes-defence"),
    {
      defensiveMove: t("practice-theme-defensive-move"),
      stoppingMate: t("practice-theme-stopping-mate"),
      equality: t("practice-theme-equality"),
    },
  ],
  [
    t("practice-themes-openings"),
    { opening: t("practice-theme-opening"), attackingF2F7: t("practice-theme-f7") },
  ],
  [
    t("practice-themes-endings"),
    {
      avoidingStalemate: t("practice-theme-avoiding-stalemate"),
      pawnEndgame: t("practice-theme-pawn-endgame"),
      opposition: t("practice-theme-opposition"),
      rookEndgame: t("practice-theme-rook-endgame"),
      queenEndgame: t("practice-theme-queen-endgame"),
    },
  ],
];

/** Links to puzzles of each theme. `titles` holds the server's titles, by theme id. */
export function Themes({ titles }: { titles: Record<string, string> }) {
  return (
    <section class="section">
      <h2>{t("practice-themes")}</h2>
      {GROUPS.map(([heading, descriptions]) => (
        <div key={heading} class="theme-group">
          <h3>{heading}</h3>
          <ul class="themes">
            {Object.entries(descriptions).map(([theme, description]) => (
              <li key={theme}>
                <a class="card" href={nextPuzzleUrl(theme)}>
                  <strong>{titles[theme]}</strong>
                  <small>{description}</small>
                </a>
              </li>
            ))}
          </ul>
        </div>
      ))}
    </section>
  );
}
