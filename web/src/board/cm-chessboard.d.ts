// cm-chessboard has no type declarations. These cover what Kibitz uses.

declare module "cm-chessboard/src/Chessboard.js" {
  export class Chessboard {
    constructor(
      element: HTMLElement,
      options: {
        position: string;
        orientation: "w" | "b";
        responsive: boolean;
        style: { showCoordinates: boolean; animationDuration: number };
      },
    );
    setPosition(fen: string, animated: boolean): Promise<void>;
    destroy(): void;
  }
}

declare module "cm-chessboard/src/model/Position.js" {
  export class Position {
    constructor(fen: string);
    getFen(): string;
    getPieces(): { square: string; color: "w" | "b"; type: "p" | "n" | "b" | "r" | "q" | "k" }[];
    setPiece(square: string, piece: null): void;
  }
}
