// Describes a game that still waits for its second player.
import type { GameSummary, Side } from "../api/types";
import { STARTING_FEN } from "../board/fen";
import { opposite } from "../board/pieces";
import { paragraph, sideArg, t } from "../messages/translate";

/** Returns the nickname of a side's player, or undefined if they have none. */
export function nicknameOf(game: GameSummary, side: Side): string | undefined {
  return game.unnamed.includes(side) ? undefined : game[side];
}

export function hostNickname(game: GameSummary): string | undefined {
  return nicknameOf(game, opposite(game.free_seat ?? "black"));
}

/** Tells the host or the guest their side, the clock, and any unusual starting position. */
export function describeSettings(game: GameSummary, isHost: boolean): string {
  const free = game.free_seat ?? "black";
  return paragraph(
    t("lobby-you-play", { side: sideArg(isHost ? opposite(free) : free) }),
    game.time_in_words,
    game.odds ??
      (game.chess960
        ? t("lobby-chess960")
        : game.fen !== STARTING_FEN && t("lobby-custom-position")),
  );
}
