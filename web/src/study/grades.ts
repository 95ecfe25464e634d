// The sign and the icon of each grade that a move can get.
import { CircleAlert, CircleHelp, OctagonAlert, ThumbsUp } from "lucide-preact";

export const GRADES = {
  good: { sign: "!", icon: ThumbsUp },
  inaccuracy: { sign: "?!", icon: CircleHelp },
  mistake: { sign: "?", icon: CircleAlert },
  blunder: { sign: "??", icon: OctagonAlert },
} as const;
