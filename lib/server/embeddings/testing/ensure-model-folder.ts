import { existsSync } from "node:fs";
import path from "node:path";
import { createOutboundFetch } from "@/lib/outbound/outbound-fetch";
import { replaceFile } from "../../blobs/durable-file";
import { packageRoot } from "../../instance/package-root";
import { readSettings } from "../../instance/settings";
import { downloadModelFile } from "../fetch-model";
import { MODEL_FILES, MODEL_URL } from "../model";

/** A folder with the real model, for TROUPE_EMBEDDING_MODEL. It is downloaded once and kept between runs. */
export async function ensureModelFolder(): Promise<string> {
  const folder = path.join(packageRoot, "node_modules", ".cache", "troupe", `model-${MODEL_FILES.weights.sha256}`);
  // Build machines often reach the hub through a mirror on their own network.
  const settings = readSettings({ TROUPE_ALLOW_PRIVATE_HOSTS: `${new URL(MODEL_URL).host}:443` });
  const fetch = createOutboundFetch({ allowPrivateHosts: settings.TROUPE_ALLOW_PRIVATE_HOSTS });
  for (const file of Object.values(MODEL_FILES)) {
    const target = path.join(folder, file.path);
    if (!existsSync(target)) await replaceFile(target, await downloadModelFile(fetch, file));
  }
  return folder;
}
