import { t } from "../messages/translate";
import { nextPuzzleUrl } from "../ui/urls";

const DESCRIPTIONS: Record<string, string> = {
  hangingPiece: t("practice-theme-hanging-piece"),
  mateIn1: t("practice-theme-mate-in-1"),
  mateIn2: t("practice-theme-mate-in-2"),
  mateIn3: t("practice-theme-mate-in-3"),
  backRankMate: t("practice-theme-back-rank-mate"),
  fork: t("practice-theme-fork"),
  pin: t("practice-theme-pin"),
  skewer: t("practice-theme-skewer"),
  discoveredAttack: t("practice-theme-discovered-attack"),
  doubleCheck: t("practice-theme-double-check"),
  trappedPiece: t("practice-theme-trapped-piece"),
  promotion: t("practice-theme-promotion"),
};

/** Links to puzzles of each theme. `titles` holds the server's titles, by theme id. */
export function Themes({ titles }: { titles: Record<string, string> }) {
  return (
    <section class="section">
      <h2>{t("practice-themes")}</h2>
      <ul class="themes">
        {Object.entries(titles).map(([theme, title]) => (
          <li key={theme}>
            <a class="card" href={nextPuzzleUrl(theme)}>
              <strong>{title}</strong>
              <small>{DESCRIPTIONS[theme]}</small>
            </a>
          </li>
        ))}
      </ul>
    </section>
  );
}
