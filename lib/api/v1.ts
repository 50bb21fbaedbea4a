import { createRouter } from "./route";
import { accountRoutes } from "./routes/account";
import { agentSkillRoutes } from "./routes/agent-skills";
import { agentRoutes } from "./routes/agents";
import { brainRoutes } from "./routes/brain";
import { chatRoutes } from "./routes/chat";
import { conversationRoutes } from "./routes/conversations";
import { draftRoutes } from "./routes/drafts";
import { embedRoutes } from "./routes/embed";
import { modelRoutes } from "./routes/models";
import { releaseRoutes } from "./routes/releases";
import { skillRoutes } from "./routes/skills";
import { turnRoutes } from "./routes/turns";

export const v1 = createRouter()
  .route("/", accountRoutes)
  .route("/", agentRoutes)
  .route("/", agentSkillRoutes)
  .route("/", embedRoutes)
  .route("/", brainRoutes)
  .route("/", chatRoutes)
  .route("/", turnRoutes)
  .route("/", conversationRoutes)
  .route("/", modelRoutes)
  .route("/", draftRoutes)
  .route("/", releaseRoutes)
  .route("/", skillRoutes);

export type V1 = typeof v1;
