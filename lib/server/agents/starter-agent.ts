import { DEFAULT_CHARACTER } from "@/lib/avatar/character";
import { signedKey } from "@/lib/skill/lock";
import { bundleView } from "../bundles/bundle-view";
import { instance } from "../instance/instance";
import { newId } from "../new-id";
import { officialPublisher } from "../registry/official-publisher";
import type { Profile } from "./profile";

/** None of these reaches the network, so a new agent contacts no one until its owner says so. */
const STARTER_SKILLS = ["gestures", "breathing-coach", "unit-converter"];

const STARTER_PROFILE: Profile = {
  name: "Pip",
  persona: "You are a friendly guide on this site. Keep answers short, and use your skills when they help.",
  greeting: "Hi! What can I do for you?",
  character: DEFAULT_CHARACTER,
};

/** The row of a new agent, which can already do a few things. */
export async function starterAgent(profile: Partial<Profile> = {}) {
  const publisher = officialPublisher();
  const listings = await instance().db.listing.findMany({
    where: { publisher, name: { in: STARTER_SKILLS } },
    include: { release: { include: { bundle: true } } },
  });
  const skills = listings.map(({ name, release }) => ({
    id: newId(),
    key: signedKey(publisher, name),
    bundleId: release.bundleId,
    releaseId: release.id,
    permissions: bundleView(release.bundle).permissions,
  }));
  return { id: newId(), ...STARTER_PROFILE, ...profile, skills: { createMany: { data: skills } } };
}
