import "./ladder.css";
import { fetchOpponents } from "../api/games";
import { useLoaded } from "../api/useLoaded";
import { t } from "../messages/translate";
import { Portrait } from "../ui/Portrait";
import { Problem } from "../ui/states";

/** Shows every character with the player's stars, and the player's estimated rating if known. */
export function Ladder({ explainsEstimate }: { explainsEstimate?: boolean }) {
  const { data, problem } = useLoaded(fetchOpponents);
  if (problem) return <Problem text={problem} />;
  const estimate = data?.estimate;
  return (
    <>
      <div class="ladder-faces">
        {data?.characters.map((character) => (
          <a key={character.id} href={`/play?character=${character.id}`}>
            <span>{character.name}</span>
            <Portrait {...character} />
          </a>
        ))}
      </div>
      {estimate && (
        <p>
          {t("progress-estimate", estimate)}{" "}
          {explainsEstimate && <small>{t("progress-estimate-range", estimate)}</small>}
        </p>
      )}
      {data && !estimate && explainsEstimate && <small>{t("progress-no-estimate")}</small>}
    </>
  );
}
