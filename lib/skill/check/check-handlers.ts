import { type Pattern, type Position, type Program, parse } from "acorn";
import { type Files, TOOLS } from "../bundle";
import type { Problem } from "../skill-error";
import type { Tool } from "../tools";

type Statement = Program["body"][number];

function boundNames(pattern: Pattern | null): string[] {
  switch (pattern?.type) {
    case "Identifier":
      return [pattern.name];
    case "ObjectPattern":
      return pattern.properties.flatMap((item) => boundNames(item.type === "Property" ? item.value : item));
    case "ArrayPattern":
      return pattern.elements.flatMap(boundNames);
    case "AssignmentPattern":
      return boundNames(pattern.left);
    default:
      return [];
  }
}

function exportedNames(statement: Statement): string[] {
  if (statement.type !== "ExportNamedDeclaration") return [];
  const { declaration, specifiers } = statement;
  if (declaration?.type === "VariableDeclaration") return declaration.declarations.flatMap(({ id }) => boundNames(id));
  if (declaration) return [declaration.id.name];
  return specifiers.map(({ exported }) => (exported.type === "Identifier" ? exported.name : String(exported.value)));
}

/** Reads the handlers without running them. */
export function checkHandlers(files: Files, file: string, tools: Tool[]): Problem[] {
  const bytes = files.get(file);
  if (!bytes) return [{ severity: "warning", file, message: `is missing, so the tools in ${TOOLS} cannot run.` }];

  let program: Program;
  try {
    program = parse(new TextDecoder().decode(bytes), { ecmaVersion: "latest", sourceType: "module", locations: true });
  } catch (error) {
    const { message, loc } = error as SyntaxError & { loc?: Position };
    const cause = message.replace(/ \(\d+:\d+\)$/, "");
    return [{ severity: "error", file, line: loc?.line, message: `is not valid JavaScript: ${cause}.` }];
  }

  const problems: Problem[] = [];
  for (const statement of program.body) {
    if (!("source" in statement) || !statement.source) continue;
    const message = `imports ${statement.source.raw}, but handlers must be one self-contained module.`;
    problems.push({ severity: "error", file, line: statement.loc?.start.line, message });
  }
  // The handlers may be the methods of a default export, which only running the code would show.
  if (program.body.some(({ type }) => type === "ExportDefaultDeclaration")) return problems;
  const exported = new Set(program.body.flatMap(exportedNames));
  for (const { name } of tools.filter((tool) => !exported.has(tool.name))) {
    problems.push({
      severity: "error",
      file,
      field: name,
      message: `is a tool in ${TOOLS}, but is not exported here.`,
    });
  }
  return problems;
}
