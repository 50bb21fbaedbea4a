const IN = { cue: "Breathe in", gaze: { x: 0, y: 2.4, z: 3 } };
const HOLD = { cue: "Hold", gaze: "user" };
const OUT = { cue: "Breathe out", gaze: { x: 0, y: 0.2, z: 3 } };

const PATTERNS = {
  calm: [
    { ...IN, seconds: 4 },
    { ...OUT, seconds: 6 },
  ],
  box: [IN, HOLD, OUT, HOLD].map((step) => ({ ...step, seconds: 4 })),
  sleep: [
    { ...IN, seconds: 4 },
    { ...HOLD, seconds: 7 },
    { ...OUT, seconds: 8 },
  ],
};

// A tool call may spend 30 seconds of its own time, and waiting on a timer counts.
const LONGEST_SECONDS = 28;

const wait = (seconds) => new Promise((resolve) => setTimeout(resolve, seconds * 1000));

export async function breathe({ pattern = "calm" }, ctx) {
  const steps = PATTERNS[pattern];
  const roundSeconds = steps.reduce((sum, step) => sum + step.seconds, 0);
  const breaths = Math.floor(LONGEST_SECONDS / roundSeconds);

  ctx.viewer.setExpression("focused", 0.6);
  await ctx.speak("Let your shoulders drop, and follow me. Stop if you feel dizzy.");
  for (let breath = 0; breath < breaths; breath++) {
    for (const { cue, gaze, seconds } of steps) {
      ctx.viewer.lookAt(gaze);
      await Promise.all([ctx.speak(`${cue} for ${seconds}.`), wait(seconds)]);
    }
  }

  const sessions = ((await ctx.memory.read("sessions")) ?? 0) + 1;
  ctx.memory.write("sessions", sessions);
  ctx.viewer.lookAt("user");
  ctx.viewer.setExpression("happy", 0.7);
  ctx.viewer.playAnimationByHint("bow");
  await ctx.speak("Well done. Breathe as you normally would.");
  return { ok: true, data: { pattern, breaths, seconds: breaths * roundSeconds, sessions } };
}
