const FACES = {
  nod: "happy",
  shake: "neutral",
  shrug: "confused",
  bow: "happy",
  point: "focused",
  think: "focused",
  concern: "sad",
};

async function act(ctx, { hint, face, line, options }) {
  ctx.viewer.lookAt("user");
  ctx.viewer.setExpression(face);
  ctx.viewer.playAnimationByHint(hint, options);
  if (line) await ctx.speak(line);
}

export async function greet({ name }, ctx) {
  const opening = (await ctx.memory.read("met")) ? "Good to see you again" : "Hello";
  ctx.memory.write("met", true);
  await act(ctx, { hint: "wave", face: "happy", line: name ? `${opening}, ${name}!` : `${opening}!` });
  return { ok: true };
}

export async function celebrate({ occasion }, ctx) {
  await act(ctx, { hint: "celebrate", face: "happy", line: occasion ? `Three cheers for ${occasion}!` : "Hooray!" });
  return { ok: true, sentiment: 0.9 };
}

export async function dance({ seconds = 5 }, ctx) {
  await act(ctx, { hint: "dance", face: "happy", line: "Watch this!", options: { duration_ms: seconds * 1000 } });
  return { ok: true };
}

export async function gesture({ name, line }, ctx) {
  await act(ctx, { hint: name, face: FACES[name], line });
  return { ok: true };
}
