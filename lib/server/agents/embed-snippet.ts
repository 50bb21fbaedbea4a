import { instance } from "../instance/instance";

export function embedSnippet(agentId: string): string {
  return `<script type="module" src="${instance().url}/agent-3d.js"></script>\n<agent-3d agent-id="${agentId}"></agent-3d>`;
}
