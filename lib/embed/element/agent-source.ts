import type { AgentManifest } from "../agent/agent-manifest";
import type { AgentDescription } from "../agent-description";

export interface PageDescription extends AgentDescription {
  /** Only for an agent that the page defines by one. */
  manifest?: AgentManifest;
}

/** At most one is set. With neither, the element's attributes are all there is. */
export interface AgentSource {
  agentId?: string;
  manifestUrl?: string;
}

export const namesModel = (src: string) => /\.(?:glb|gltf|vrm)(?:[?#]|$)/i.test(src);

/** Where an element's agent comes from: `src`, then `agent-id`, then `manifest`. */
export function readSource(element: Pick<Element, "getAttribute">): AgentSource {
  const [src, agentId, manifestUrl] = ["src", "agent-id", "manifest"].map((name) => element.getAttribute(name));
  if (src && !namesModel(src)) return { manifestUrl: src };
  return agentId ? { agentId } : { manifestUrl: manifestUrl || undefined };
}
