import { Volume2, VolumeX } from "lucide-preact";
import { t } from "../messages/translate";
import { IconButton } from "./IconButton";
import { useMute } from "./sound";

/** The button that turns all sounds off or on. */
export function MuteButton() {
  const [muted, toggleMute] = useMute();
  return (
    <IconButton
      icon={muted ? VolumeX : Volume2}
      label={t(muted ? "ui-sound-on" : "ui-sound-off")}
      onClick={toggleMute}
    />
  );
}
