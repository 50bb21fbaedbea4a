import { expect, test } from "vitest";
import { readSettings } from "./settings";

test("nothing has to be set, and an empty variable is unset", () => {
  expect(readSettings({ DATABASE_URL: "", PATH: "/bin" })).toEqual({
    TROUPE_ALLOW_PRIVATE_HOSTS: [],
    TROUPE_DATA: ".troupe",
    TROUPE_LOG_LEVEL: "info",
  });
});

test("the URL becomes an origin and the hosts a list", () => {
  expect(
    readSettings({ TROUPE_URL: "https://Agents.Example.com:443/", TROUPE_ALLOW_PRIVATE_HOSTS: "a.test, [::1]:80," }),
  ).toMatchObject({ TROUPE_URL: "https://agents.example.com", TROUPE_ALLOW_PRIVATE_HOSTS: ["a.test", "[::1]:80"] });
});

test.each([
  ["TROUPE_URL", "agents.example.com", "must be an http or https URL"],
  ["TROUPE_URL", "https://example.com/troupe", "must be an origin alone"],
  ["TROUPE_SECRET", "hunter2", "must have at least 32 characters"],
  ["DATABASE_URL", "mysql://root:hunter2@db/troupe", "must be a PostgreSQL URL"],
  ["TROUPE_ALLOW_PRIVATE_HOSTS", "a.test,*", 'has a wrong entry: "*"'],
  ["TROUPE_LOG_LEVEL", "loud", "must be debug"],
])("%s=%s is refused by name, with no password in the message", (name, value, message) => {
  expect(() => readSettings({ [name]: value })).toThrow(`${name} ${message}`);
  expect(() => readSettings({ [name]: value })).not.toThrow("hunter2");
});
