import "./small-games.css";
import { useLoaded } from "../api/useLoaded";
import { Diagram } from "../board/Diagram";
import { t } from "../messages/translate";
import { fetchSmallGames, type SmallGameKind, smallGameUrl } from "./api";

/** A card for each kind of small game, which leads to its form. */
export function SmallGameCards({ kinds }: { kinds: SmallGameKind[] }) {
  return (
    <ul class="cards small-game-cards">
      {kinds.map(({ id, title, rules, fen }) => (
        <li key={id} class="card">
          <a href={smallGameUrl(id)}>
            <Diagram fen={fen} />
            <span>
              <strong>{title}</strong>
              <small>{rules}</small>
            </span>
          </a>
        </li>
      ))}
    </ul>
  );
}

/** Offers the small games that belong to a lesson, if there are any. */
export function SmallGamesOfLesson({ lesson }: { lesson: string }) {
  const all = useLoaded(fetchSmallGames).data?.kinds ?? [];
  const kinds = all.filter(({ lessons }) => lessons.includes(lesson));
  if (kinds.length === 0) return null;
  return (
    <section>
      <h2>{t("smallgames-after-lesson")}</h2>
      <SmallGameCards kinds={kinds} />
    </section>
  );
}
