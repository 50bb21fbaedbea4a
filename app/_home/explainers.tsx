import { Box, FileLock2, Signature } from "lucide-react";

const STEPS = {
  "Make it yours": "Give your agent a name, a persona and a look. It comes alive beside the form as you type.",
  "Give it skills": "Enable skills from the marketplace, or drop in a folder of your own and sign it with your wallet.",
  "Paste one snippet": "Publish, and put two lines of HTML on any site. The same agent runs the same skills there.",
};

const GUARANTEES = [
  {
    Icon: Signature,
    title: "You know who signed it",
    text: "Every release carries its author's wallet signature, and your agent decides whose code may run.",
  },
  {
    Icon: FileLock2,
    title: "No byte has changed",
    text: "Each file is checked against its hash as it loads. One changed byte stops the skill, and the file is named.",
  },
  {
    Icon: Box,
    title: "You know what it can reach",
    text: "Skills run in a sandbox, and reach only what you read, in plain words, before you enabled them.",
  },
];

export function Steps() {
  return (
    <section>
      <h2 className="text-2xl font-semibold tracking-tight">How it works</h2>
      <ol className="mt-7 grid gap-8 sm:grid-cols-3">
        {Object.entries(STEPS).map(([title, text], index) => (
          <li key={title} className="border-t border-line-strong pt-4">
            <span className="font-mono text-xs text-accent">0{index + 1}</span>
            <h3 className="mt-2 font-semibold">{title}</h3>
            <p className="mt-1.5 text-sm/6 text-muted">{text}</p>
          </li>
        ))}
      </ol>
    </section>
  );
}

export function Guarantees() {
  return (
    <section className="card rounded-3xl p-6 sm:p-10">
      <h2 className="text-2xl font-semibold tracking-tight">You can run a stranger's skill</h2>
      <ul className="mt-8 grid gap-8 sm:grid-cols-3">
        {GUARANTEES.map(({ Icon, title, text }) => (
          <li key={title}>
            <Icon className="size-10 rounded-xl bg-accent-soft p-2.5 text-accent" />
            <h3 className="mt-4 font-semibold">{title}</h3>
            <p className="mt-1.5 text-sm/6 text-muted">{text}</p>
          </li>
        ))}
      </ul>
    </section>
  );
}
