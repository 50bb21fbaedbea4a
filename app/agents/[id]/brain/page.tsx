import { inspectPrompt } from "@/lib/server/brain/inspect-prompt";
import { listEndpoints } from "@/lib/server/models/edit-endpoints";
import { Section } from "@/lib/ui/kit/headings";
import { Notice } from "@/lib/ui/kit/notice";
import { formatNumber } from "@/lib/ui/kit/wording";
import { type AgentParams, loadAgent, titled } from "../load-agent";
import { numberField } from "../number-field";
import { NumberSettings } from "../number-settings";
import { ModelChoice } from "./model-choice";
import { PromptText } from "./prompt-text";
import { SkillCosts } from "./skill-costs";

export const generateMetadata = titled("Brain");

export default async function BrainPage({ params }: AgentParams) {
  const { actor, agent } = await loadAgent((await params).id);
  const [prompt, endpoints] = await Promise.all([
    inspectPrompt(actor, agent.id),
    listEndpoints(actor, agent.workspaceId),
  ]);
  const { system, tools, tokens, skills, warnings } = prompt;
  return (
    <>
      <Section title="Model" description="Changes on this tab reach the published agent at once.">
        <ModelChoice endpoints={endpoints} />
      </Section>
      <Section
        title="Skills in the prompt"
        description="Past the budget, the model sees a skill's description and loads the rest when it needs it. Pin a skill to keep it in."
      >
        <div className="space-y-3">
          {warnings.map((warning) => (
            <Notice key={warning} tone="warn">
              {warning}
            </Notice>
          ))}
          <SkillCosts skills={skills} budget={tokens.budget} />
        </div>
      </Section>
      <Section
        title="The exact prompt"
        description={`About ${formatNumber(tokens.system + tokens.tools)} tokens go with every message, before the conversation.`}
      >
        <div className="card divide-y overflow-hidden">
          <PromptText open name="System prompt" text={system} tokens={tokens.system} />
          <PromptText name="Tool definitions" text={JSON.stringify(tools, null, 2)} tokens={tokens.tools} />
        </div>
      </Section>
      <Section title="Budgets">
        <NumberSettings
          action="Save budgets"
          fields={[
            numberField("promptBudget", "Tokens for skills", "Their instructions, in the prompt."),
            numberField("historyBudget", "Tokens for the conversation", "The oldest messages go first."),
            numberField("maxOutputTokens", "Tokens for an answer", "Each time the model is asked."),
            numberField("maxRounds", "Rounds for a message", "Each use of tools takes one."),
          ]}
        />
      </Section>
    </>
  );
}
