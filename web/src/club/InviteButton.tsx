import { QrCode } from "lucide-preact";
import { useState } from "preact/hooks";
import type { components } from "../api/schema";
import { SharedLink } from "../players/SharedLink";
import { Dialog } from "../ui/Dialog";

/** Shows a class where to join. */
export function InviteButton({ link }: { link: components["schemas"]["Link"] }) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <button type="button" class="button" onClick={() => setOpen(true)}>
        <QrCode />
        Invite players
      </button>
      {open && (
        <Dialog title="Invite players" closeLabel="Close" onClose={() => setOpen(false)}>
          {link.qr && <p>Whoever opens this link can learn and play here.</p>}
          <SharedLink link={link} />
        </Dialog>
      )}
    </>
  );
}
