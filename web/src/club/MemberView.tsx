import { ArrowLeft, Trash2 } from "lucide-preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { useLocation } from "preact-iso/router";
import { fetchGamesOf, GAMES_A_PAGE, type Member, removeMember } from "../api/club";
import { useLoaded } from "../api/useLoaded";
import { GameCards } from "../mygames/GameCards";
import { nameOf } from "../players/me";
import { announce } from "../ui/announce";
import { Confirm } from "../ui/Confirm";
import { howOften } from "../ui/counted";
import { Pagination, pageCount, parsePageNumber } from "../ui/Pagination";
import { Problem } from "../ui/states";
import { marksOf } from "./marks";
import { NewLink } from "./NewLink";

interface Props {
  member: Member;
  /** Of this view, and of the list that leads to it. */
  address: string;
  list: string;
  onRemoved(): void;
}

export function MemberView({ member, address, list, onRemoved }: Props) {
  useLayoutEffect(() => scrollTo(0, 0), []);
  return (
    <div class="page member">
      <div class="page-head">
        <h1>{nameOf(member)}</h1>
        <a class="button" href={list}>
          <ArrowLeft />
          The club
        </a>
      </div>
      <section class="section">
        <h2>Lessons</h2>
        {member.lessons.length === 0 && <p>None begun yet.</p>}
        <ul class="tallies">
          {member.lessons.map((lesson) => {
            const { text, ...bar } = marksOf(lesson);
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
          <h2>Rules that stopped their moves</h2>
          <ul class="tallies">
            {member.slips.map(({ title, count }) => (
              <li key={title} class="card">
                {title}
                <small>{howOften(count)}</small>
              </li>
            ))}
          </ul>
        </section>
      )}
      <Games member={member} address={address} />
      {!member.is_owner && (
        <div class="button-row member-actions">
          <NewLink member={member} />
          <Removal member={member} onRemoved={onRemoved} />
        </div>
      )}
    </div>
  );
}

function Games({ member, address }: Pick<Props, "member" | "address">) {
  const page = parsePageNumber(useLocation().query.games);
  const { data, problem } = useLoaded(() => fetchGamesOf(member.id, page), `${member.id} ${page}`);
  return (
    <section class="section">
      <h2>Games</h2>
      <Problem text={problem} />
      {data?.total === 0 && <p>None played yet.</p>}
      {data && (
        <>
          <GameCards games={data.games} />
          <Pagination
            label="Pages of games"
            page={page}
            pages={pageCount(data.total, GAMES_A_PAGE)}
            addressOf={(to) => `${address}&games=${to}`}
          />
        </>
      )}
    </section>
  );
}

function Removal({ member, onRemoved }: Pick<Props, "member" | "onRemoved">) {
  const [asking, setAsking] = useState(false);

  async function remove() {
    await removeMember(member.id);
    announce(`${nameOf(member)} is removed.`);
    onRemoved();
  }

  return (
    <>
      <button type="button" class="button" onClick={() => setAsking(true)}>
        <Trash2 />
        Remove this player
      </button>
      {asking && (
        <Confirm
          title={`Remove ${nameOf(member)}?`}
          yes="Remove"
          no="Keep them"
          request={remove}
          onClose={() => setAsking(false)}
        >
          Their nickname, lessons and games are deleted for good. Their opponents keep their games
          with them, without the name. A game under way ends without a result.
        </Confirm>
      )}
    </>
  );
}
