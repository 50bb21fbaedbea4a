import { createRouter } from "./route";
import { accountRoutes } from "./routes/account";
import { agentSkillRoutes } from "./routes/agent-skills";
import { agentRoutes } from "./routes/agents";
import { draftRoutes } from "./routes/drafts";
import { embedRoutes } from "./routes/embed";
import { releaseRoutes } from "./routes/releases";
import { skillRoutes } from "./routes/skills";

export const v1 = createRouter()
  .route("/", accountRoutes)
  .route("/", agentRoutes)
  .route("/", agentSkillRoutes)
  .route("/", embedRoutes)
  .route("/", draftRoutes)
  .route("/", releaseRoutes)
  .route("/", skillRoutes);

export type V1 = typeof v1;
