import type { Address } from "@/lib/skill/bundle";

/** A signed-in wallet. Every function that reads or changes a workspace takes one, and checks it. */
export interface Actor {
  address: Address;
}
