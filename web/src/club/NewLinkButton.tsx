import { Link } from "lucide-preact";
import { useState } from "preact/hooks";
import { fetchNewLink, type Member } from "../api/club";
import { useRequest } from "../api/useRequest";
import { t } from "../messages/translate";
import { nameOf } from "../players/me";
import { SharedLink } from "../players/SharedLink";
import { Dialog } from "../ui/Dialog";
import { Problem } from "../ui/states";

/** Lets a player back in who has lost their private link, or whose link others have seen. */
export function NewLinkButton({ member }: { member: Member }) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <button type="button" class="button" onClick={() => setOpen(true)}>
        <Link />
        {t("club-link-button")}
      </button>
      {open && <LinkDialog member={member} onClose={() => setOpen(false)} />}
    </>
  );
}

function LinkDialog({ member, onClose }: { member: Member; onClose(): void }) {
  const { run, problem } = useRequest();
  const [revoking, setRevoking] = useState(false);
  const [link, setLink] = useState<Awaited<ReturnType<typeof fetchNewLink>>>();
  const make = !link && (
    <button
      type="button"
      class="button primary"
      onClick={() => run(() => fetchNewLink(member.id, revoking).then(setLink))}
    >
      {t("club-link-make")}
    </button>
  );
  return (
    <Dialog
      title={t("club-link-title", { name: nameOf(member) })}
      closeLabel={link ? t("club-close") : t("club-cancel")}
      actions={make}
      onClose={onClose}
    >
      <p>{t("club-link-warning")}</p>
      {link ? (
        <>
          <SharedLink link={link} />
          <p>{revoking ? t("club-link-old-revoked") : t("club-link-old-kept")}</p>
        </>
      ) : (
        <label class="revoking">
          <input type="checkbox" checked={revoking} onChange={() => setRevoking(!revoking)} />
          {t("club-link-revoke")}
        </label>
      )}
      <Problem text={problem} />
    </Dialog>
  );
}
