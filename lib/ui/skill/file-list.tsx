import { File } from "lucide-react";
import { formatBytes } from "@/lib/skill/limits";

interface Props {
  files: { path: string; size: number }[];
  /** The bundle URL, when the files are served at one. */
  uri?: string | null;
}

export function FileList({ files, uri }: Props) {
  return (
    <ul aria-label="Files" className="card max-h-96 divide-y overflow-y-auto">
      {files.map(({ path, size }) => (
        <li key={path} className="flex items-center gap-2.5 px-4 py-2.5 font-mono text-xs/5">
          <File className="size-3.5 shrink-0 text-muted" />
          <span className="min-w-0 flex-1 break-all">
            {uri ? (
              <a
                href={uri + path.split("/").map(encodeURIComponent).join("/")}
                className="hover:text-accent hover:underline"
              >
                {path}
              </a>
            ) : (
              path
            )}
          </span>
          <span className="text-muted">{formatBytes(size)}</span>
        </li>
      ))}
    </ul>
  );
}
