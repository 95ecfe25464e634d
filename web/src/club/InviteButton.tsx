import { QrCode } from "lucide-preact";
import { useState } from "preact/hooks";
import type { components } from "../api/schema";
import { t } from "../messages/translate";
import { SharedLink } from "../players/SharedLink";
import { Dialog } from "../ui/Dialog";

/** Opens a dialog with the link and QR code by which a class reaches this server. */
export function InviteButton({ link }: { link: components["schemas"]["Link"] }) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <button type="button" class="button" onClick={() => setOpen(true)}>
        <QrCode />
        {t("club-invite")}
      </button>
      {open && (
        <Dialog
          title={t("club-invite")}
          closeLabel={t("club-close")}
          onClose={() => setOpen(false)}
        >
          {link.qr && <p>{t("club-invite-text")}</p>}
          <SharedLink link={link} />
        </Dialog>
      )}
    </>
  );
}
