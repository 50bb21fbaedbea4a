/** Something wrong with one file of a bundle. `message` reads on after the file and field. */
export interface Problem {
  severity: "error" | "warning";
  file: string;
  field?: string;
  line?: number;
  message: string;
}

export type SkillErrorCode = "invalid_bundle" | "integrity" | "signature" | "untrusted" | "unreachable" | "too_large";

/** Why a skill cannot be loaded, in words that may be shown to anyone. */
export class SkillError extends Error {
  override readonly name = "SkillError";

  constructor(
    readonly code: SkillErrorCode,
    message: string,
    readonly problems: Problem[] = [],
  ) {
    super(message);
  }
}

export function describeProblem({ file, field, line, message }: Problem): string {
  return `${file}${line ? `:${line}` : ""}${field ? ` (${field})` : ""}: ${message}`;
}

export function problemsError(code: SkillErrorCode, problems: Problem[]): SkillError {
  return new SkillError(code, problems.slice(0, 5).map(describeProblem).join("\n"), problems);
}

export function fileError(code: SkillErrorCode, file: string, message: string, field?: string): SkillError {
  return problemsError(code, [{ severity: "error", file, field, message }]);
}
