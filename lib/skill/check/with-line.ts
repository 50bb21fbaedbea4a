import { findNodeAtLocation, type ParseError, parseTree } from "jsonc-parser";
import type { Files } from "../bundle";
import type { Problem } from "../skill-error";

/** Points a problem in a JSON file at its line: that of its field, or of the first syntax error. */
export function withLine(problem: Problem, files: Files): Problem {
  const bytes = files.get(problem.file);
  const locatable = problem.field !== undefined || problem.message.startsWith("is not valid JSON");
  if (!bytes || !locatable || !problem.file.endsWith(".json")) return problem;

  const text = new TextDecoder().decode(bytes);
  const errors: ParseError[] = [];
  const tree = parseTree(text, errors, { disallowComments: true });
  const path = problem.field?.match(/[^.[\]"]+/g)?.map((part) => (/^\d+$/.test(part) ? Number(part) : part));
  const offset = path && tree ? findNodeAtLocation(tree, path)?.offset : errors[0]?.offset;
  return offset === undefined ? problem : { ...problem, line: text.slice(0, offset).split("\n").length };
}
