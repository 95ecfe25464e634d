import { ArrowLeft, Trash2 } from "lucide-preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { useLocation } from "preact-iso/router";
import { fetchGamesOf, GAMES_A_PAGE, type Member, removeMember } from "../api/club";
import { useLoaded } from "../api/useLoaded";
import { t } from "../messages/translate";
import { GameCards } from "../mygames/GameCards";
import { nameOf } from "../players/me";
import { announce } from "../ui/announce";
import { Confirm } from "../ui/Confirm";
import { Pagination, pageCount, parsePageNumber } from "../ui/Pagination";
import { Problem } from "../ui/states";
import { lessonResult } from "./lessonResult";
import { NewLinkButton } from "./NewLinkButton";

interface Props {
  member: Member;
  /** This view's own URL. */
  address: string;
  listAddress: string;
  onRemoved(): void;
}

/** Shows the owner one player's lessons, refused moves and games. */
export function MemberView({ member, address, listAddress, onRemoved }: Props) {
  useLayoutEffect(() => scrollTo(0, 0), []);
  return (
    <div class="page member">
      <div class="page-head">
        <h1>{nameOf(member)}</h1>
        <a class="button" href={listAddress}>
          <ArrowLeft />
          {t("club-title")}
        </a>
      </div>
      <section class="section">
        <h2>{t("club-lessons")}</h2>
        {member.lessons.length === 0 && <p>{t("club-no-lessons")}</p>}
        <ul class="tallies">
          {member.lessons.map((lesson) => {
            const { text, ...bar } = lessonResult(lesson);
            return (
              <li key={lesson.title} class="card scored">
                {lesson.title}
                <small>{text}</small>
                <progress {...bar} aria-hidden="true" />
              </li>
            );
          })}
        </ul>
      </section>
      {member.slips.length > 0 && (
        <section class="section">
          <h2>{t("club-broken-rules")}</h2>
          <ul class="tallies">
            {member.slips.map(({ title, count }) => (
              <li key={title} class="card">
                {title}
                <small>{t("club-rule-times", { count })}</small>
              </li>
            ))}
          </ul>
        </section>
      )}
      <MemberGames member={member} address={address} />
      {!member.is_owner && (
        <div class="button-row member-actions">
          <NewLinkButton member={member} />
          <RemoveButton member={member} onRemoved={onRemoved} />
        </div>
      )}
    </div>
  );
}

function MemberGames({ member, address }: Pick<Props, "member" | "address">) {
  const page = parsePageNumber(useLocation().query.games);
  const { data, problem } = useLoaded(() => fetchGamesOf(member.id, page), `${member.id} ${page}`);
  return (
    <section class="section">
      <h2>{t("club-games")}</h2>
      <Problem text={problem} />
      {data?.total === 0 && <p>{t("club-no-games")}</p>}
      {data && (
        <>
          <GameCards games={data.games} />
          <Pagination
            label={t("club-game-pages")}
            page={page}
            pages={pageCount(data.total, GAMES_A_PAGE)}
            addressOf={(to) => `${address}&games=${to}`}
          />
        </>
      )}
    </section>
  );
}

function RemoveButton({ member, onRemoved }: Pick<Props, "member" | "onRemoved">) {
  const [confirming, setConfirming] = useState(false);

  async function remove() {
    await removeMember(member.id);
    announce(t("club-removed", { name: nameOf(member) }));
    onRemoved();
  }

  return (
    <>
      <button type="button" class="button" onClick={() => setConfirming(true)}>
        <Trash2 />
        {t("club-remove-button")}
      </button>
      {confirming && (
        <Confirm
          title={t("club-remove-title", { name: nameOf(member) })}
          yes={t("club-remove-yes")}
          no={t("club-remove-no")}
          request={remove}
          onClose={() => setConfirming(false)}
        >
          {t("club-remove-warning")}
        </Confirm>
      )}
    </>
  );
}
