import * as z from "zod/mini";
import type { Bytes } from "@/lib/skill/bundle";
import type { ViewerAsset } from "../host";
import type { RequestMethod } from "../protocol";
import type { Services, Skill, ToolCall } from "../skill";
import { isRecord } from "../tool-result";
import { checkGlb } from "./check-glb";
import { fetchForSkill } from "./fetch-for-skill";

export interface CtxRequest {
  services: Services;
  skill: Skill;
  call: ToolCall;
  args: unknown[];
  body: Bytes | undefined;
  signal: AbortSignal;
}

export interface Served {
  value?: unknown;
  bytes?: Bytes;
}

export const SPEECH_LENGTH = 10_000;

const fetchOptions = z.object({ method: z.string(), headers: z.array(z.tuple([z.string(), z.string()])) });

function text(value: unknown, what: string): string {
  if (typeof value !== "string") throw new Error(`${what} must be text.`);
  return value;
}

function option(options: unknown, name: string): string | undefined {
  const value = isRecord(options) ? options[name] : undefined;
  return typeof value === "string" ? value : undefined;
}

function requirePermission({ name, permissions }: Skill, flag: "llm" | "microphone"): void {
  if (!permissions[flag]) throw new Error(`${name} does not have the "${flag}" permission.`);
}

function languageModel({ services, skill }: CtxRequest) {
  requirePermission(skill, "llm");
  if (!services.host.llm) throw new Error("This agent has no language model.");
  return services.host.llm;
}

async function loadAsset({ services, skill, args, signal }: CtxRequest): Promise<ViewerAsset> {
  async function read(url: URL): Promise<Bytes> {
    const { head, bytes } = await fetchForSkill(services.host, skill, url, { signal });
    if (head.status >= 300) throw new Error(`${url.href} could not be loaded: the answer was ${head.status}.`);
    return bytes;
  }
  const url = new URL(text(args[0], "The address"), skill.uri);
  return { bytes: await read(url), read: async (link) => read(new URL(link, url)) };
}

/** The host's half of each call on `ctx` that waits for it. Every permission is enforced here. */
export const SERVE: Record<RequestMethod, (request: CtxRequest) => Promise<Served>> = {
  async speak({ services, skill, args, signal }) {
    const speech = text(args[0], "What is spoken");
    if (speech.length > SPEECH_LENGTH) throw new Error(`ctx.speak is limited to ${SPEECH_LENGTH} characters.`);
    await services.host.speak(speech, { skill: skill.key, signal });
    return {};
  },
  async listen({ services: { host }, skill, args, signal }) {
    requirePermission(skill, "microphone");
    if (!host.listen) throw new Error("This agent cannot listen here.");
    return { value: await host.listen({ language: option(args[0], "language") ?? option(args[0], "lang"), signal }) };
  },
  async call({ services, skill, call, args, signal }) {
    return { value: await services.callTool(skill, call, text(args[0], "The tool's name"), args[1], signal) };
  },
  async fetch({ services, skill, args, body, signal }) {
    const url = new URL(text(args[0], "The address"), skill.uri);
    const init = { ...z.parse(fetchOptions, args[1]), body, signal };
    const { head, bytes } = await fetchForSkill(services.host, skill, url, init);
    return { value: head, bytes };
  },
  loadJSON: async (request) => ({ bytes: (await loadAsset(request)).bytes }),
  async loadClip(request) {
    const asset = await loadAsset(request);
    const clip = await request.services.host.viewer.loadClip?.(asset);
    return { value: clip ? { clip } : null };
  },
  async loadGLB(request) {
    const asset = await loadAsset(request);
    const address = text(request.args[0], "The address");
    checkGlb(asset.bytes, address);
    return { value: { model: (await request.services.host.viewer.loadModel?.(asset)) ?? address } };
  },
  async "llm.complete"(request) {
    const { skill, args, signal } = request;
    const options = { system: option(args[1], "system"), skill: skill.key, signal };
    return { value: await languageModel(request).complete(text(args[0], "The prompt"), options) };
  },
  async "llm.embed"(request) {
    const options = { skill: request.skill.key, signal: request.signal };
    return { value: Array.from(await languageModel(request).embed(text(request.args[0], "The input"), options)) };
  },
};
