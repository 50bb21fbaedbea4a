import Markdown, { type Components } from "react-markdown";
import remarkGfm from "remark-gfm";

const FRONT_MATTER = /^\uFEFF?---\r?\n[\s\S]*?\r?\n---(\r?\n|$)/;

/** Parsing more than this would let one listing keep the server busy. */
const SHOWN_CHARACTERS = 24_000;

const COMPONENTS: Components = {
  // The page has its own first and second levels.
  h1: "h3",
  h2: "h4",
  h3: "h4",
  // Loading an image would tell its host who reads the listing.
  img: ({ alt }) => <span className="text-muted">[Image{alt ? `: ${alt}` : ""}]</span>,
  a: ({ href, children }) =>
    href && /^https?:\/\//i.test(href) ? (
      <a href={href} className="link" target="_blank" rel="nofollow ugc noreferrer">
        {children}
      </a>
    ) : (
      children
    ),
};

/** A stranger's Markdown. HTML in it stays text, and it loads nothing. */
export function Instructions({ markdown }: { markdown: string }) {
  return (
    <div className="prose">
      <Markdown remarkPlugins={[remarkGfm]} components={COMPONENTS}>
        {markdown.slice(0, SHOWN_CHARACTERS).replace(FRONT_MATTER, "")}
      </Markdown>
      {markdown.length > SHOWN_CHARACTERS && <p className="text-muted">The rest is in SKILL.md, under Files.</p>}
    </div>
  );
}
