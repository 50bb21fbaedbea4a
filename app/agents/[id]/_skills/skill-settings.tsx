"use client";

import { useState } from "react";
import type { AgentSkillView } from "@/lib/server/agents/agent-view";
import { Button } from "@/lib/ui/kit/button";
import { Dialog, DialogActions } from "@/lib/ui/kit/dialog";
import { ErrorNotice, Notice } from "@/lib/ui/kit/notice";
import { readConfigForm, toConfigForm } from "@/lib/ui/skill/config-form";
import { readPermissionForm, toPermissionForm } from "@/lib/ui/skill/permission-form";
import { ConfigEditor } from "./config-editor";
import { PermissionEditor } from "./permission-editor";
import { useAdjustSkill } from "./use-adjust-skill";

const LEGEND = "mb-2.5 text-sm font-semibold";

export function SkillSettings({ skill, onClose }: { skill: AgentSkillView; onClose(): void }) {
  const { requested } = skill;
  const [form, setForm] = useState(() => toPermissionForm(requested, skill.permissions));
  const [fields, setFields] = useState(() => toConfigForm(skill.defaultConfig, skill.config));
  const adjust = useAdjustSkill(skill.id, onClose);
  const { permissions, error } = readPermissionForm(requested, form);
  const config = readConfigForm(fields);
  return (
    <Dialog
      title={`Adjust ${skill.name}`}
      description="The preview follows at once, and your site when you publish."
      onClose={onClose}
    >
      <fieldset className="min-w-0 space-y-2.5 border-b pb-5">
        <legend className={LEGEND}>Permissions</legend>
        {!skill.declaresPermissions && (
          <Notice tone="warn">
            Its manifest lists no permissions, so it asks for all of these. Untick what it has no need for.
          </Notice>
        )}
        <PermissionEditor requested={requested} form={form} hostError={error} onChange={setForm} />
      </fieldset>
      <fieldset className="min-w-0 space-y-3">
        <legend className="text-sm font-semibold">Settings</legend>
        <p className="text-[13px]/5 text-muted">Visitors' browsers get these, so keep secrets out of them.</p>
        <ConfigEditor fields={fields} onChange={setFields} />
      </fieldset>
      <ErrorNotice error={adjust.error} />
      <DialogActions>
        <Button onClick={onClose}>Cancel</Button>
        <Button
          variant="primary"
          busy={adjust.isPending}
          disabled={error !== undefined || Object.values(config).includes(undefined)}
          onClick={() => adjust.mutate({ permissions, config })}
        >
          Save
        </Button>
      </DialogActions>
    </Dialog>
  );
}
