import { KeyRound, Link, LogOut, UserPlus, UserRound } from "lucide-preact";
import { useState } from "preact/hooks";
import { useLocation } from "preact-iso/router";
import { useLoaded } from "../api/useLoaded";
import { useRequest } from "../api/useRequest";
import { paragraph, t } from "../messages/translate";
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
import { MergeGuestPrompt, OwnerSettings } from "./OwnerSettings";
import { FreshLinkAdvice, HandOverDialog, OwnerSignIn } from "./Pin";
import { SharedLink } from "./SharedLink";
import { useNickname } from "./useNickname";

/** The page for choosing a nickname, changing player, and signing in on another device. */
export function MePage() {
  useTitle(t("players-title"));
  const me = useMe();
  if (!me) return null;
  return (
    <div class="page narrow">
      <div class="page-head">
        <h1>{t("players-title")}</h1>
        <ClubLink />
      </div>
      <LinkOutcome me={me} />
      <NameForm key={me.id} />
      <OtherPlayers me={me} />
      <OtherDevices key={`link ${me.id}`} me={me} />
      {me.is_owner && <OwnerSettings me={me} />}
      {me.is_owner && <MergeGuestPrompt me={me} />}
    </div>
  );
}

const FAILED_LINKS: Record<string, string> = {
  unknown: t("players-link-unknown"),
  full: t("players-link-browser-full"),
};
const OWNER_LINK_NOTES: Record<string, string> = {
  spent: t("players-link-spent"),
  handed_over: t("players-link-handed-over"),
};

/** Says why a sign-in link did not work, from the `?link=` of the server's redirect. */
function LinkOutcome({ me }: { me: Me }) {
  const { link = "" } = useLocation().query;
  if (Object.hasOwn(FAILED_LINKS, link)) return <Problem text={FAILED_LINKS[link]} />;
  if (!Object.hasOwn(OWNER_LINK_NOTES, link) || me.is_owner) return null;
  return (
    <div class="prompt" role="alert">
      <p>{OWNER_LINK_NOTES[link]}</p>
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
        {saved ? t("players-saved") : t("players-save")}
      </button>
    </form>
  );
}

function OtherPlayers({ me }: { me: Me }) {
  const { run, problem } = useRequest();
  // A switch that waits for a dialog. It lapses once the player is no longer the one who began it.
  const [begun, setBegun] = useState<{ from: string; next: Person | null }>();
  const pending = begun?.from === me.id ? begun : undefined;
  const onClose = () => setBegun(undefined);

  async function change(next: Person | null) {
    await switchTo(next?.id ?? null);
    announce(
      next ? t("players-now-playing", { name: nameOf(next) }) : t("players-choose-nickname"),
    );
  }

  function choose(next: Person | null) {
    if (next?.is_owner || lacksPin(me)) return setBegun({ from: me.id, next });
    onClose();
    run(() => change(next));
  }

  return (
    <section class="card stack">
      <h2>{t("players-others")}</h2>
      <p>{paragraph(t("players-others-text"), me.is_owner && t("players-others-sign-out"))}</p>
      <div class="button-row">
        {me.others.map((other) => (
          <button key={other.id} type="button" class="button" onClick={() => choose(other)}>
            {other.is_owner ? <KeyRound /> : <UserRound />}
            {other.is_owner && other.name
              ? t("players-named-owner", { name: other.name })
              : nameOf(other)}
          </button>
        ))}
        <button type="button" class="button" onClick={() => choose(null)}>
          <UserPlus />
          {t("players-somebody-new")}
        </button>
      </div>
      <Problem text={problem} />
      {pending && me.is_owner && (
        <HandOverDialog request={() => change(pending.next)} onClose={onClose} />
      )}
      {pending?.next?.is_owner && (
        <Dialog title={t("owner-sign-in-title")} closeLabel={t("players-cancel")} onClose={onClose}>
          <p>{t("owner-sign-in-text")}</p>
          <OwnerSignIn present={me} />
        </Dialog>
      )}
    </section>
  );
}

function OtherDevices({ me }: { me: Me }) {
  const { run, problem } = useRequest();
  const [link, setLink] = useState<Awaited<ReturnType<typeof fetchPrivateLink>>>();
  const [leaving, setLeaving] = useState(false);
  const ownersLabel = link ? t("players-link-make-another") : t("players-link-make");
  return (
    <section class="card stack">
      <h2>{t("players-device")}</h2>
      <p>{me.is_owner ? t("players-device-owner-text") : t("players-device-text")}</p>
      {link && <SharedLink key={link.url} link={link} />}
      {link?.minutes && <p>{t("players-link-expiry", { minutes: link.minutes })}</p>}
      <div class="button-row">
        {(!link || me.is_owner) && (
          <button
            type="button"
            class="button"
            onClick={() => run(() => fetchPrivateLink().then(setLink))}
          >
            <Link />
            {me.is_owner ? ownersLabel : t("players-link-show")}
          </button>
        )}
        <button type="button" class="button" onClick={() => setLeaving(true)}>
          <LogOut />
          {t("players-forget-button")}
        </button>
      </div>
      <Problem text={problem} />
      {leaving && <ForgetDialog me={me} onClose={() => setLeaving(false)} />}
    </section>
  );
}

/** Confirms signing out. Its button appears only once the link that signs back in is shown. */
function ForgetDialog({ me, onClose }: { me: Me; onClose(): void }) {
  const { run, problem } = useRequest();
  const recovery = useLoaded(async () => {
    const { me: present } = await loadMe();
    return { link: present?.has_played && !me.is_owner ? await fetchPrivateLink() : undefined };
  });
  const link = recovery.data?.link;
  const yes = recovery.data && (
    <button type="button" class="button danger" onClick={() => run(forget)}>
      {t("players-forget-yes")}
    </button>
  );
  return (
    <Dialog
      title={
        me.name
          ? t("players-forget-title", { name: nameOf(me) })
          : t("players-forget-title-nameless")
      }
      closeLabel={t("players-forget-no")}
      actions={yes}
      onClose={onClose}
    >
      {me.is_owner ? (
        <>
          <p>{t("players-forget-owner")}</p>
          <FreshLinkAdvice />
        </>
      ) : (
        <p>
          {me.has_played
            ? t("players-forget-keep-link", { name: nameOf(me) })
            : t("players-forget-nothing-to-lose")}
        </p>
      )}
      {link && <SharedLink link={link} />}
      <Problem text={recovery.problem ?? problem} />
    </Dialog>
  );
}
