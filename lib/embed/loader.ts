/** `/agent-3d.js`. All that is heavy is fetched only once an element nears the screen. */
import { AgentElement } from "./element/agent-element";

// A page may hold the snippet twice.
if (!customElements.get("agent-3d")) customElements.define("agent-3d", AgentElement);
