import type { TurnEnd, TurnEvent } from "@/lib/runtime/turn-protocol";
import type { MessageRow } from "../conversations/message-view";
import type { NewCall, Round } from "../conversations/run";
import type { Mind } from "./mind";
import type { Prompt } from "./prompt";

export interface RoundInput {
  mind: Mind;
  prompt: Prompt;
  /** The conversation before this round. */
  rows: MessageRow[];
  signal: AbortSignal;
}

export interface RoundOutcome {
  message: Round;
  calls: NewCall[];
  /** How the turn ends, unless there are calls. */
  end: TurnEnd;
}

/** One step of an answer, by a model or without one. */
export type RoundEvents = AsyncGenerator<TurnEvent, RoundOutcome>;
