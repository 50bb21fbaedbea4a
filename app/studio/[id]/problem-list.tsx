import { CircleAlert, TriangleAlert } from "lucide-react";
import type { Problem } from "@/lib/skill/skill-error";
import { Notice } from "@/lib/ui/kit/notice";

export function ProblemList({ problems }: { problems: Problem[] }) {
  if (problems.length === 0) return <Notice tone="good">No problems found.</Notice>;
  const files = [...new Set(problems.map(({ file }) => file))];
  return (
    <ul aria-label="Problems" className="space-y-3">
      {files.map((file) => (
        <li key={file} className="card overflow-hidden">
          <h3 className="border-b bg-sunken px-4 py-2 font-mono text-xs/5 font-medium break-all">{file}</h3>
          <ul className="divide-y">
            {problems
              .filter((problem) => problem.file === file)
              .map(({ severity, field, line, message }) => (
                <li key={`${field} ${line} ${message}`} className="flex gap-2.5 px-4 py-3 text-[13px]/5">
                  {severity === "error" ? (
                    <CircleAlert aria-label="Error" className="mt-0.5 size-4 shrink-0 text-bad" />
                  ) : (
                    <TriangleAlert aria-label="Warning" className="mt-0.5 size-4 shrink-0 text-warn" />
                  )}
                  <p className="min-w-0 flex-1 break-words">
                    {field && <code className="rounded bg-sunken px-1.5 py-0.5 text-xs font-medium">{field}</code>}{" "}
                    {message}
                  </p>
                  {line && <span className="font-mono text-xs/5 whitespace-nowrap text-muted">line {line}</span>}
                </li>
              ))}
          </ul>
        </li>
      ))}
    </ul>
  );
}
