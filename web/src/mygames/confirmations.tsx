// The dialogs that ask before a game is deleted, or an import is undone.
import { deleteGame } from "../api/games";
import type { GameSummary } from "../api/types";
import { t } from "../messages/translate";
import { announce } from "../ui/announce";
import { Confirm } from "../ui/Confirm";
import { type PastImport, undoImport } from "./api";
import { occasionOf } from "./GameCards";

interface DeleteGameProps {
  game: GameSummary;
  onDeleted(): void;
  onClose(): void;
}

export function DeleteGameDialog({ game, onDeleted, onClose }: DeleteGameProps) {
  async function remove() {
    await deleteGame(game.id);
    onDeleted();
    announce(t("mygames-deleted"));
  }

  const isShared = game.policy.between_devices && game.over;
  return (
    <Confirm
      title={t("mygames-delete-title")}
      yes={t("mygames-delete")}
      no={t("mygames-keep")}
      request={remove}
      onClose={onClose}
    >
      {t(isShared ? "mygames-delete-shared-warning" : "mygames-delete-warning", {
        caption: game.caption,
        occasion: occasionOf(game),
        status: game.status,
      })}
    </Confirm>
  );
}

interface UndoImportProps {
  past: PastImport;
  onUndone(): void;
  onClose(): void;
}

export function UndoImportDialog({ past, onUndone, onClose }: UndoImportProps) {
  const { id, games, reviews, puzzles } = past;
  return (
    <Confirm
      title={t("mygames-undo-title")}
      yes={t("mygames-delete")}
      no={t("mygames-keep")}
      request={() => undoImport(id).then(onUndone)}
      onClose={onClose}
    >
      {t("mygames-undo-warning", { games, reviews, puzzles })}
    </Confirm>
  );
}
