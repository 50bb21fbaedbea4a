import { Object3D, Vector3 } from "three";
import { expect, it } from "vitest";
import { applyPose } from "./rig";
import { performing, run } from "./testing/rehearse";

/** An adult's right arm on hips, with no spine, shoulders or legs. */
function rightHandAfter(...commands) {
  const offsets = {
    hips: [0, 0.9, 0],
    rightUpperArm: [-0.2, 0.5, 0],
    rightLowerArm: [-0.3, 0, 0],
    rightHand: [-0.25, 0, 0],
  };
  const bones = {};
  let parent = new Object3D();
  for (const [name, offset] of Object.entries(offsets)) {
    bones[name] = new Object3D();
    bones[name].position.set(...offset);
    parent.add(bones[name]);
    parent = bones[name];
  }
  applyPose(run(performing(...commands), 0.9).at(-1), { bone: (name) => bones[name], height: 1.75, hipsHeight: 0.9 });
  return bones.rightHand.getWorldPosition(new Vector3());
}

it("poses a humanoid of other proportions that lacks some bones", () => {
  expect(rightHandAfter().y).toBeLessThan(1);
  expect(rightHandAfter({ type: "play", hint: "wave" }).y).toBeGreaterThan(1.6);
});
