import { Link } from "lucide-preact";
import { useState } from "preact/hooks";
import { fetchNewLink, type Member } from "../api/club";
import { useRequest } from "../api/useRequest";
import { nameOf } from "../players/me";
import { SharedLink } from "../players/SharedLink";
import { Dialog } from "../ui/Dialog";
import { Problem } from "../ui/states";

/** Lets a player back in who has lost their private link, or whose link others have seen. */
export function NewLink({ member }: { member: Member }) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <button type="button" class="button" onClick={() => setOpen(true)}>
        <Link />
        Give them a new link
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
      Make the link
    </button>
  );
  return (
    <Dialog
      title={`A new link for ${nameOf(member)}`}
      closeLabel={link ? "Close" : "Cancel"}
      actions={make}
      onClose={onClose}
    >
      <p>
        Whoever opens it becomes this player, with their games and lessons. Give it only to them.
      </p>
      {link ? (
        <>
          <SharedLink link={link} />
          <p>{revoking ? "Their old links no longer work." : "Their old links still work."}</p>
        </>
      ) : (
        <label class="revoking">
          <input type="checkbox" checked={revoking} onChange={() => setRevoking(!revoking)} />
          Also stop their old links, and sign them out everywhere. Do this if somebody else has seen
          one.
        </label>
      )}
      <Problem text={problem} />
    </Dialog>
  );
}
