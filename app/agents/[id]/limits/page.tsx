import { Section } from "@/lib/ui/kit/headings";
import { AllowedOrigins } from "../allowed-origins";
import { titled } from "../load-agent";
import { numberField } from "../number-field";
import { NumberSettings } from "../number-settings";
import { PageSkillsSwitch } from "./page-skills-switch";

export const generateMetadata = titled("Limits");

export default function LimitsPage() {
  return (
    <>
      <Section
        title="Allowed sites"
        description="Where it may chat. Changes on this tab reach the published agent at once."
      >
        <AllowedOrigins />
      </Section>
      <Section title="Limits" description="What visitors can spend, and how long their words are kept.">
        <NumberSettings
          action="Save limits"
          fields={[
            numberField("visitorMessagesPerMinute", "Messages a minute, per visitor", "Past it, that visitor waits."),
            numberField("agentMessagesPerMinute", "Messages a minute, in all", "For all visitors together."),
            numberField(
              "dailyTokenCap",
              "Tokens a day",
              "In and out, with skills and previews. Starts again at midnight UTC.",
            ),
            numberField(
              "dailyStorageMiB",
              "MiB stored a day",
              "Of messages and tool results. One visitor gets a tenth.",
            ),
            numberField(
              "retentionDays",
              "Days to keep conversations",
              "Each is deleted this long after its last message.",
            ),
          ]}
        />
      </Section>
      <Section title="Skills that a page installs">
        <PageSkillsSwitch />
      </Section>
    </>
  );
}
