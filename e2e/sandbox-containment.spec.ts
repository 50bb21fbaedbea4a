import { CONTAINMENT_CASES } from "./support/sandbox/containment-cases";
import { test } from "./support/sandbox/site-test";

for (const [name, run] of Object.entries(CONTAINMENT_CASES)) test(name, ({ agent }) => run(agent));
