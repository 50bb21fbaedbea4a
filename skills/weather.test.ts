import { expect, test } from "vitest";
import { allowsUrl } from "@/lib/skill/hosts";
import { makeContext } from "./testing/make-context";
import { getWeather } from "./weather/handlers.js";
import { permissions } from "./weather/manifest.json";

const results = [
  { name: "Portland", admin1: "Oregon", country: "United States", latitude: 45.5, longitude: -122.7 },
  { name: "Portland", admin1: "Maine", country: "United States", latitude: 43.7, longitude: -70.3 },
];
const forecast = {
  current: { temperature_2m: 11.6, apparent_temperature: 9.2, weather_code: 63, wind_speed_10m: 20.4 },
  daily: { time: ["2027-01-02"], weather_code: [0], temperature_2m_min: [-0.2], temperature_2m_max: [13] },
};

function withService(skillConfig = {}) {
  const urls = [];
  const fetch = async (url) => {
    urls.push(new URL(url));
    return Response.json(url.includes("/search") ? { results } : forecast);
  };
  return { urls, ctx: makeContext({ fetch, skillConfig }) };
}

test("reports on the town in the named region, from hosts that it declares", async () => {
  const { ctx, urls } = withService();
  const { data } = await getWeather({ place: "Portland, maine" }, ctx);
  expect(ctx.spoken).toEqual(["It's 12°C and rainy in Portland."]);
  expect(data.forecast).toEqual(["2027-01-02: 0°C to 13°C, clear"]);
  expect(urls[1].searchParams.get("latitude")).toBe("43.7");
  expect(urls.map((url) => allowsUrl(permissions.network, url))).toEqual([true, true]);
});

test("uses the owner's units unless the visitor picks others", async () => {
  const { ctx, urls } = withService({ units: "imperial" });
  expect((await getWeather({ place: "Portland" }, ctx)).data.wind).toBe("20 mph");
  expect(urls[1].searchParams.get("temperature_unit")).toBe("fahrenheit");
  expect((await getWeather({ place: "Portland", units: "metric" }, ctx)).data.wind).toBe("20 km/h");
});

test("says when there is no such town, or no service", async () => {
  expect((await getWeather({ place: "Portland, Peru" }, withService().ctx)).error).toContain("no town called");
  const down = makeContext({ fetch: async () => new Response("", { status: 503 }) });
  expect((await getWeather({ place: "Oslo" }, down)).error).toContain("503");
});
