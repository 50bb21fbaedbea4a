import { BuildTab } from "./build-tab";
import { titled } from "./load-agent";

export const generateMetadata = titled();

export default function BuildPage() {
  return <BuildTab />;
}
