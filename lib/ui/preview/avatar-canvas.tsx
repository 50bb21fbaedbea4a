"use client";

import { OrbitControls } from "@react-three/drei/core/OrbitControls";
import { Canvas, useFrame, useThree } from "@react-three/fiber";
import { useEffect, useLayoutEffect, useRef, useState } from "react";
import { PerspectiveCamera } from "three";
import { type Avatar, createAvatar } from "@/lib/avatar/avatar";
import type { Character } from "@/lib/avatar/character";
import { CAMERA_TARGET, frameCamera } from "@/lib/avatar/stage";
import { createPacer } from "@/lib/embed/render/pacer";

interface Props {
  character: Character;
  visible: boolean;
  /** Called once the avatar has been drawn. */
  onAvatar(avatar: Avatar): void;
}

function Figure({ character, onAvatar }: Omit<Props, "visible">) {
  const [avatar] = useState(() => createAvatar(character));
  const frames = useRef(0);
  const camera = useThree((state) => state.camera);
  const aspect = useThree(({ size }) => size.width / size.height);
  const canvas = useThree(({ gl }) => gl.domElement);

  useLayoutEffect(() => {
    if (camera instanceof PerspectiveCamera) frameCamera(camera, aspect, "full");
  }, [camera, aspect]);
  useEffect(() => avatar.setCharacter(character), [avatar, character]);
  useEffect(() => () => avatar.dispose(), [avatar]);

  useEffect(() => {
    avatar.command({ type: "motion", reduced: matchMedia("(prefers-reduced-motion: reduce)").matches });
    function follow({ clientX, clientY }: PointerEvent) {
      const { left, top, width, height } = canvas.getBoundingClientRect();
      avatar.command({ type: "pointer", x: (clientX - left) / width - 0.5, y: 0.4 - (clientY - top) / height });
    }
    addEventListener("pointermove", follow, { passive: true });
    return () => removeEventListener("pointermove", follow);
  }, [avatar, canvas]);

  useFrame((_, seconds) => {
    avatar.update(seconds);
    frames.current += 1;
    if (frames.current === 2) onAvatar(avatar);
  });
  return <primitive object={avatar.object} />;
}

/** Asks for frames at the pace that the embed keeps, so that slow drawing never gets in the way of typing. */
function Pace() {
  const invalidate = useThree((state) => state.invalidate);
  useEffect(() => {
    const restAfter = createPacer();
    let [frame, timer, last] = [0, 0, performance.now()];
    function draw() {
      last = performance.now();
      invalidate();
      frame = requestAnimationFrame(() => {
        timer = window.setTimeout(draw, restAfter(performance.now() - last));
      });
    }
    draw();
    return () => {
      cancelAnimationFrame(frame);
      clearTimeout(timer);
    };
  }, [invalidate]);
  return null;
}

export function AvatarCanvas({ visible, ...figure }: Props) {
  return (
    // The controls claim every touch, which would trap a phone's scrolling on the stage.
    <Canvas flat dpr={[1, 2]} frameloop="demand" className="cursor-grab touch-pan-y! **:touch-pan-y!">
      <Figure {...figure} />
      {visible && <Pace />}
      <OrbitControls
        target={CAMERA_TARGET.full}
        enablePan={false}
        enableZoom={false}
        minPolarAngle={1}
        maxPolarAngle={1.6}
      />
    </Canvas>
  );
}
