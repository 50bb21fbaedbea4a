import Ajv from "ajv/dist/2020";
import fc from "fast-check";
import { expect, test } from "vitest";
import { portableSchema } from "./portable-schema";

test("keeps a plain schema as it is", () => {
  const schema = {
    type: "object",
    properties: { size: { type: "integer", minimum: 1, default: 2 } },
    required: ["size"],
  };
  expect(portableSchema({ $schema: "http://json-schema.org/draft-07/schema#", ...schema })).toEqual(schema);
});

test("moves what a provider would refuse into descriptions", () => {
  const portable = portableSchema({
    properties: {
      code: { type: "string", pattern: "[A-Z]+" },
      tags: { type: "array" },
      "first name": { type: "string" },
    },
    anyOf: [{ required: ["code"] }, { required: ["tags"] }],
  });
  expect(portable.properties).toEqual({
    code: { type: "string", description: 'Also: {"pattern":"[A-Z]+"}' },
    tags: { type: "array", items: {} },
  });
  expect(portable).not.toHaveProperty("anyOf");
  expect(portable).toMatchObject({
    type: "object",
    additionalProperties: true,
    description: expect.stringMatching(/anyOf.*first name/),
  });
});

test("unfolds references, and stops at a cycle", () => {
  const node = { type: "object", properties: { next: { $ref: "#/$defs/node" } } };
  const { properties } = portableSchema({ $defs: { node }, properties: { head: { $ref: "#/$defs/node" } } });
  expect(properties).toEqual({ head: { type: "object", properties: { next: {} } } });
});

test("stays small when references multiply", () => {
  const level = (index) => [index, { anyOf: Array(20).fill({ $ref: `#/$defs/${index + 1}` }) }];
  const $defs = Object.fromEntries([0, 1, 2, 3, 4, 5, 6, 7].map(level));
  expect(JSON.stringify(portableSchema({ $defs, properties: { all: { $ref: "#/$defs/0" } } })).length).toBeLessThan(
    20_000,
  );
});

test("makes a valid object schema of anything", () => {
  const keywords =
    "type properties items required enum anyOf oneOf allOf minimum exclusiveMinimum maxLength $ref additionalProperties description a".split(
      " ",
    );
  const { schema } = fc.letrec((tie) => ({
    schema: fc.dictionary(fc.constantFrom(...keywords), tie("value"), { maxKeys: 5 }),
    value: fc.oneof(
      { maxDepth: 4 },
      fc.constantFrom("string", "array", "float", "#", "#/properties", true, null, -1, 2.5, 3),
      fc.array(tie("value"), { maxLength: 3 }),
      tie("schema"),
    ),
  }));
  const ajv = new Ajv({ strict: false });
  const property = fc.property(schema, (written) => {
    const portable = JSON.parse(JSON.stringify(portableSchema(written)));
    expect(ajv.validateSchema(portable), ajv.errorsText()).toBe(true);
    expect(portable.type).toBe("object");
    expect(["type", "description", "properties", "required", "additionalProperties"]).toEqual(
      expect.arrayContaining(Object.keys(portable)),
    );
  });
  fc.assert(property, { seed: 1, numRuns: 1000 });
});
