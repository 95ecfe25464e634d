// Short names for the types that are generated from the server's OpenAPI document.
import type { components } from "./schema";

type Schemas = components["schemas"];

export type Action = Schemas["ActionRequest"]["action"];
export type Claim = Schemas["Claim"];
export type Detail = Schemas["Detail"];
export type Ending = Schemas["Ending"];
export type Explanation = Schemas["Explanation"];
export type Frame = Schemas["Frame"];
export type Game = Schemas["Game"];
export type GameSummary = Schemas["GameSummary"];
export type Hints = Schemas["Hints"];
export type ImportReport = Schemas["ImportReport"];
export type LegalMove = Schemas["LegalMove"];
export type NewGame = Schemas["NewGame"];
export type Opponent = Schemas["Opponent"];
export type Outcome = Schemas["GameOutcome"];
export type PlayedMove = Schemas["PlayedMove"];
export type Refusal = Schemas["Refusal"];
export type Step = Omit<LegalMove, "drops">;
export type Side = Game["turn"];
export type PieceName = NonNullable<Step["captured"]>;

/** Which players have the game open, as its socket reports. `claim_in` counts seconds from its arrival. */
export type Presence = Record<Side, boolean> & { claim_in: number | null };
