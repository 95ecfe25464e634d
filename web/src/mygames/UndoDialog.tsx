import { Confirm } from "../ui/Confirm";
import { counted } from "../ui/counted";
import { type PastImport, undoImport } from "./api";

interface Props {
  past: PastImport;
  onUndone(): void;
  onClose(): void;
}

function describeLoss({ games, reviews, puzzles }: PastImport): string {
  const added = counted(games, "game");
  if (!reviews) return `This deletes the ${added} that it added.`;
  const reviewed = counted(reviews, "review");
  if (!puzzles) return `This deletes the ${added} that it added, with ${reviewed}.`;
  return `This deletes the ${added} that it added, with ${reviewed} and ${counted(puzzles, "puzzle")}.`;
}

export function UndoDialog({ past, onUndone, onClose }: Props) {
  const undo = () => undoImport(past.id).then(onUndone);
  return (
    <Confirm title="Undo this import?" yes="Delete" no="Keep it" request={undo} onClose={onClose}>
      {describeLoss(past)} Your other games stay, and so does the file.
    </Confirm>
  );
}
