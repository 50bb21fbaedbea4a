import { findNodeAtLocation, type ParseError, parseTree } from "jsonc-parser";
import type { Bytes, Files } from "../bundle";
import { isModestJson } from "../json-file";
import type { Problem } from "../skill-error";

function lineFinder(bytes: Bytes): (problem: Problem) => number | undefined {
  const text = new TextDecoder().decode(bytes);
  const errors: ParseError[] = [];
  const tree = parseTree(text, errors, { disallowComments: true });
  return ({ field, message }) => {
    const path = field?.match(/[^.[\]"]+/g)?.map((part) => (/^\d+$/.test(part) ? Number(part) : part));
    const syntax = message.startsWith("is not valid JSON:") ? errors[0] : undefined;
    const offset = (path && tree ? findNodeAtLocation(tree, path) : syntax)?.offset;
    return offset === undefined ? undefined : text.slice(0, offset).split("\n").length;
  };
}

/** Points each problem in a JSON file at its line: that of its field, or of the first syntax error. */
export function withLines(problems: Problem[], files: Files): Problem[] {
  const finders = new Map<string, ReturnType<typeof lineFinder>>();
  for (const file of new Set(problems.map((problem) => problem.file))) {
    const bytes = file.endsWith(".json") ? files.get(file) : undefined;
    if (bytes && isModestJson(bytes)) finders.set(file, lineFinder(bytes));
  }
  return problems.map((problem) => ({ ...problem, line: problem.line ?? finders.get(problem.file)?.(problem) }));
}
