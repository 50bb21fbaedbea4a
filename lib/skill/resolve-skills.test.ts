import fc from "fast-check";
import { expect, test } from "vitest";
import { sourceOf } from "./bundle";
import { resolveSkills } from "./resolve-skills";
import { makeBundle } from "./testing/make-bundle";

const SIZE = 7;
const uriOf = (index) => `https://skills.example/s${index}/`;
const indexOf = (uri) => Number(/s(\d+)\/$/.exec(uri)[1]);

/** For each skill, the skills that it depends on. */
const graphs = fc.array(fc.uniqueArray(fc.nat(SIZE - 1), { maxLength: 3 }), { minLength: SIZE, maxLength: SIZE });
const acyclic = graphs.map((graph) => graph.map((needs, index) => needs.filter((other) => other > index)));
const check = (property) => fc.assert(property, { seed: 4280, numRuns: 60 });

function reachable(graph, from, found = new Set()) {
  for (const next of graph[from]) if (!found.has(next)) reachable(graph, next, found.add(next));
  return found;
}

function resolve(graph, { root = 0, requests = [], admit = () => {}, installed } = {}) {
  const sourceAt = (uri) => (path) => {
    requests.push(uri + path);
    const dependencies = Object.fromEntries(graph[indexOf(uri)].map((other) => [`../s${other}/`, "^1.0.0"]));
    return sourceOf(makeBundle({ name: `s${indexOf(uri)}`, dependencies }))(path);
  };
  return resolveSkills({ uri: uriOf(root) }, { sourceAt, admit, installed });
}

test("gives all that is needed, each once and after its dependencies, and fetches no file twice", () =>
  check(
    fc.asyncProperty(acyclic, async (graph) => {
      const requests = [];
      const skills = await resolve(graph, { requests });
      const order = skills.map(({ uri }) => indexOf(uri));
      expect(order.toSorted()).toEqual([0, ...reachable(graph, 0)].sort());
      for (const [place, index] of order.entries()) {
        expect(skills[place].dependencies).toEqual(graph[index].map(uriOf));
        expect(order.slice(0, place)).toEqual(expect.arrayContaining(graph[index]));
      }
      expect(new Set(requests).size).toBe(requests.length);
    }),
  ));

test("refuses exactly the graphs with a cycle in reach, and names a real one", () =>
  check(
    fc.asyncProperty(fc.oneof(graphs, acyclic), async (graph) => {
      const cyclic = [0, ...reachable(graph, 0)].some((index) => reachable(graph, index).has(index));
      const [{ status, reason }] = await Promise.allSettled([resolve(graph)]);
      expect(status).toBe(cyclic ? "rejected" : "fulfilled");
      if (!cyclic) return;
      const path = [...reason.message.matchAll(/\bs(\d)/g)].map(([, index]) => Number(index));
      expect(path.length).toBeGreaterThan(1);
      expect(path.at(-1)).toBe(path[0]);
      for (const [step, to] of path.slice(1).entries()) expect(graph[path[step]]).toContain(to);
    }),
  ));

test("fails when any needed skill is refused, and never requests that skill's code", () =>
  check(
    fc.asyncProperty(acyclic, fc.nat(SIZE - 1), async (graph, refused) => {
      const requests = [];
      const admit = (_, uri) => (uri === uriOf(refused) ? Promise.reject(new Error("Untrusted.")) : undefined);
      const [{ status }] = await Promise.allSettled([resolve(graph, { requests, admit })]);
      expect(status).toBe(refused === 0 || reachable(graph, 0).has(refused) ? "rejected" : "fulfilled");
      expect(requests).not.toContain(`${uriOf(refused)}handlers.js`);
    }),
  ));

test("never fetches a skill that is installed", () =>
  check(
    fc.asyncProperty(acyclic, fc.nat(SIZE - 1), async (graph, root) => {
      const requests = [];
      const installed = await resolve(graph, { root });
      expect((await resolve(graph, { requests, installed })).at(-1).uri).toBe(uriOf(0));
      expect(requests.filter((url) => installed.some(({ uri }) => url.startsWith(uri)))).toEqual([]);
    }),
  ));
