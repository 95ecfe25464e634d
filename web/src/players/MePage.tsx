import { KeyRound, Link, LogOut, UserPlus, UserRound } from "lucide-preact";
import { useState } from "preact/hooks";
import { useLocation } from "preact-iso/router";
import { useLoaded } from "../api/useLoaded";
import { useRequest } from "../api/useRequest";
import { announce } from "../ui/announce";
import { Dialog } from "../ui/Dialog";
import { Problem } from "../ui/states";
import { useTitle } from "../ui/useTitle";
import { ClubLink } from "./ClubLink";
import {
  fetchPrivateLink,
  forget,
  lacksPin,
  loadMe,
  type Me,
  nameOf,
  type Person,
  switchTo,
  useMe,
} from "./me";
import { useNickname } from "./Nickname";
import { GuestQuestion, OwnerSettings } from "./OwnerSettings";
import { FreshLinkAdvice, HandOver, OwnersReturn } from "./Pin";
import { SharedLink } from "./SharedLink";

export function MePage() {
  useTitle("Who's playing?");
  const me = useMe();
  if (!me) return null;
  return (
    <div class="page narrow">
      <div class="page-head">
        <h1>Who's playing?</h1>
        <ClubLink />
      </div>
      <LinkOutcome me={me} />
      <NameForm key={me.id} />
      <Others me={me} />
      <Elsewhere key={`link ${me.id}`} me={me} />
      {me.is_owner && <OwnerSettings me={me} />}
      {me.is_owner && <GuestQuestion me={me} />}
    </div>
  );
}

const FAILED_LINKS: Record<string, string> = {
  unknown:
    "That link belongs to no player here. It may be incomplete, or no longer valid. The owner can give you a new one.",
  full: "This browser can remember no more players. Forget one, then open the link again.",
};
const NOTES_FOR_THE_OWNER: Record<string, string> = {
  spent: "That link has been used, or is too old. The owner's links work once, and not for long.",
  handed_over: "That link was another player's, so the owner is now signed out of this browser.",
};

/** What became of a link, as the server's redirect says. */
function LinkOutcome({ me }: { me: Me }) {
  const { link = "" } = useLocation().query;
  if (Object.hasOwn(FAILED_LINKS, link)) return <Problem text={FAILED_LINKS[link]} />;
  if (!Object.hasOwn(NOTES_FOR_THE_OWNER, link) || me.is_owner) return null;
  return (
    <div class="prompt" role="alert">
      <p>{NOTES_FOR_THE_OWNER[link]}</p>
      <FreshLinkAdvice />
    </div>
  );
}

function NameForm() {
  const { field, submit } = useNickname({ canRename: true });
  const [saved, setSaved] = useState(false);

  function onSubmit(event: Event) {
    event.preventDefault();
    submit(() => setSaved(true));
  }

  return (
    <form class="card stack" onSubmit={onSubmit} onInput={() => setSaved(false)}>
      {field}
      <button type="submit" class="button primary" aria-live="polite">
        {saved ? "Saved" : "Save"}
      </button>
    </form>
  );
}

function Others({ me }: { me: Me }) {
  const { run, problem } = useRequest();
  const [asked, setAsked] = useState<{ of: string; next: Person | null }>();
  const question = asked?.of === me.id ? asked : undefined;
  const onClose = () => setAsked(undefined);

  async function change(next: Person | null) {
    await switchTo(next?.id ?? null);
    announce(next ? `${nameOf(next)} is playing.` : "Choose a nickname.");
  }

  function choose(next: Person | null) {
    if (next?.is_owner || lacksPin(me)) return setAsked({ of: me.id, next });
    onClose();
    run(() => change(next));
  }

  return (
    <section class="card stack">
      <h2>Somebody else at this device</h2>
      <p>
        Each player keeps their own games and lessons.{" "}
        {me.is_owner && "Choosing one signs you out here."}
      </p>
      <div class="button-row">
        {me.others.map((other) => (
          <button key={other.id} type="button" class="button" onClick={() => choose(other)}>
            {other.is_owner ? <KeyRound /> : <UserRound />}
            {other.is_owner && other.name ? `${other.name}, the owner` : nameOf(other)}
          </button>
        ))}
        <button type="button" class="button" onClick={() => choose(null)}>
          <UserPlus />
          Somebody new
        </button>
      </div>
      <Problem text={problem} />
      {question && me.is_owner && (
        <HandOver request={() => change(question.next)} onClose={onClose} />
      )}
      {question?.next?.is_owner && (
        <Dialog title="Sign in as the owner" closeLabel="Cancel" onClose={onClose}>
          <p>The owner was signed out when this browser was handed over.</p>
          <OwnersReturn present={me} />
        </Dialog>
      )}
    </section>
  );
}

function Elsewhere({ me }: { me: Me }) {
  const { run, problem } = useRequest();
  const [link, setLink] = useState<Awaited<ReturnType<typeof fetchPrivateLink>>>();
  const [leaving, setLeaving] = useState(false);
  const ownersLabel = link ? "Make another link" : "Make a sign-in link";
  return (
    <section class="card stack">
      <h2>You on another device</h2>
      <p>
        {me.is_owner
          ? "A sign-in link makes one more browser the owner's. Keep it secret."
          : "Whoever opens your private link becomes you, with your games and lessons. Keep it secret."}
      </p>
      {link && <SharedLink key={link.url} link={link} />}
      {link?.minutes && <p>It works once, within {link.minutes} minutes.</p>}
      <div class="button-row">
        {(!link || me.is_owner) && (
          <button
            type="button"
            class="button"
            onClick={() => run(() => fetchPrivateLink().then(setLink))}
          >
            <Link />
            {me.is_owner ? ownersLabel : "Show my private link"}
          </button>
        )}
        <button type="button" class="button" onClick={() => setLeaving(true)}>
          <LogOut />
          Forget me on this device
        </button>
      </div>
      <Problem text={problem} />
      {leaving && <Forget me={me} onClose={() => setLeaving(false)} />}
    </section>
  );
}

/** The button that forgets appears only once the way back is on the screen. */
function Forget({ me, onClose }: { me: Me; onClose(): void }) {
  const { run, problem } = useRequest();
  const wayBack = useLoaded(async () => {
    const { me: present } = await loadMe();
    return { link: present?.has_played && !me.is_owner ? await fetchPrivateLink() : undefined };
  });
  const link = wayBack.data?.link;
  const yes = wayBack.data && (
    <button type="button" class="button danger" onClick={() => run(forget)}>
      Forget me
    </button>
  );
  return (
    <Dialog
      title={`Forget ${me.name ? nameOf(me) : "you"} here?`}
      closeLabel="Stay"
      actions={yes}
      onClose={onClose}
    >
      {me.is_owner ? (
        <>
          <p>Your games and lessons are kept. Only a fresh link will sign you in here again.</p>
          <FreshLinkAdvice />
        </>
      ) : (
        <p>
          {me.has_played
            ? `Your games and lessons are kept, and this link is your way back to them. Keep it somewhere safe first. If you lose it, ask the owner for a new link for “${nameOf(me)}”.`
            : "You have no games or lessons yet, so there is nothing to lose."}
        </p>
      )}
      {link && <SharedLink link={link} />}
      <Problem text={wayBack.problem ?? problem} />
    </Dialog>
  );
}
