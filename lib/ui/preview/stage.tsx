"use client";

import dynamic from "next/dynamic";
import { Component, type ReactNode, useEffect, useRef, useState } from "react";
import type { Avatar } from "@/lib/avatar/avatar";
import type { Character } from "@/lib/avatar/character";
import { Poster, tint } from "../kit/poster";

const AvatarCanvas = dynamic(() => import("./avatar-canvas").then((module) => module.AvatarCanvas), { ssr: false });

/** Without WebGL the canvas throws. The poster then stays, and the rest of the page works. */
class KeepPoster extends Component<{ children: ReactNode }> {
  override state = { failed: false };
  static getDerivedStateFromError = () => ({ failed: true });
  override render = () => (this.state.failed ? null : this.props.children);
}

interface Props {
  name: string;
  character: Character;
  caption?: string;
  className: string;
  onAvatar(avatar: Avatar): void;
}

/** A character alive in 3D. It draws no frames while it is off screen. */
export function Stage({ name, character, caption, className, onAvatar }: Props) {
  const frame = useRef<HTMLDivElement>(null);
  const [visible, setVisible] = useState(true);
  const [drawn, setDrawn] = useState(false);

  useEffect(() => {
    const observer = new IntersectionObserver((entries) => setVisible(entries.at(-1)?.isIntersecting ?? true));
    if (frame.current) observer.observe(frame.current);
    return () => observer.disconnect();
  }, []);

  return (
    <div ref={frame} className={`backdrop relative overflow-hidden ${className}`} style={tint(character.color)}>
      <div role="img" aria-label={`${name} in 3D`} data-drawn={drawn} className="absolute inset-0">
        {!drawn && <Poster character={character} className="absolute inset-0 m-auto size-40 rounded-full" />}
        <KeepPoster>
          <AvatarCanvas
            character={character}
            visible={visible}
            onAvatar={(avatar) => {
              setDrawn(true);
              onAvatar(avatar);
            }}
          />
        </KeepPoster>
      </div>
      <div
        role="status"
        aria-label="Captions"
        className="pointer-events-none absolute inset-x-4 bottom-3 flex justify-center"
      >
        {caption && (
          <p className="max-w-md rounded-xl bg-black/75 px-3 py-1.5 text-center text-[13px]/5 text-white">
            <span className="line-clamp-3 break-words">{caption}</span>
          </p>
        )}
      </div>
    </div>
  );
}
