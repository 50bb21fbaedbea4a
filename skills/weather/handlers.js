// WMO weather codes come in ranges: each row is the highest code of its range.
const SKIES = [
  [1, "clear", 0.5],
  [2, "partly cloudy", 0.2],
  [3, "overcast", 0],
  [48, "foggy", -0.1],
  [55, "drizzly", -0.2],
  [57, "icy with drizzle", -0.4],
  [65, "rainy", -0.3],
  [67, "icy with rain", -0.5],
  [77, "snowy", 0.1],
  [82, "showery", -0.2],
  [86, "snowy at times", 0.1],
  [99, "stormy", -0.6],
];

const SYSTEMS = {
  metric: { degrees: "°C", speed: "km/h", query: { temperature_unit: "celsius", wind_speed_unit: "kmh" } },
  imperial: { degrees: "°F", speed: "mph", query: { temperature_unit: "fahrenheit", wind_speed_unit: "mph" } },
};

function skyOf(code) {
  const [, words, sentiment] = SKIES.find(([highest]) => code <= highest) ?? [code, "unsettled", 0];
  return { words, sentiment };
}

async function ask(ctx, endpoint, query) {
  const response = await ctx.fetch(`${endpoint}?${new URLSearchParams(query)}`);
  if (!response.ok) throw new Error(`it answered ${response.status}`);
  return response.json();
}

async function findTown(ctx, place) {
  const [name, ...regions] = place.split(",").map((part) => part.trim().toLowerCase());
  const { results = [] } = await ask(ctx, "https://geocoding-api.open-meteo.com/v1/search", { name, count: 20 });
  return results.find((town) => {
    const known = [town.admin1, town.country, town.country_code].map((region) => region?.toLowerCase());
    return regions.every((region) => !region || known.includes(region));
  });
}

async function lookUp(ctx, place, days, system) {
  const town = await findTown(ctx, place);
  if (!town) return undefined;
  const forecast = await ask(ctx, "https://api.open-meteo.com/v1/forecast", {
    latitude: town.latitude,
    longitude: town.longitude,
    current: "temperature_2m,apparent_temperature,weather_code,wind_speed_10m",
    daily: "weather_code,temperature_2m_min,temperature_2m_max",
    timezone: "auto",
    forecast_days: days,
    ...system.query,
  });
  return { town, ...forecast };
}

export async function getWeather({ place, days = 3, units }, ctx) {
  const system = (units ?? ctx.skillConfig.units) === "imperial" ? SYSTEMS.imperial : SYSTEMS.metric;
  const degrees = (value) => `${Math.round(value)}${system.degrees}`;

  ctx.viewer.playAnimationByHint("think");
  let found;
  try {
    found = await lookUp(ctx, place, days, system);
  } catch (error) {
    return { ok: false, error: `The weather service could not be reached: ${error.message}`, sentiment: -0.4 };
  }
  if (!found) {
    ctx.viewer.playAnimationByHint("shrug");
    return { ok: false, error: `I found no town called "${place}". Try its name alone, or with the country in full.` };
  }

  const { town, current, daily } = found;
  const sky = skyOf(current.weather_code);
  ctx.viewer.playAnimationByHint("point");
  await ctx.speak(`It's ${degrees(current.temperature_2m)} and ${sky.words} in ${town.name}.`);
  return {
    ok: true,
    sentiment: sky.sentiment,
    data: {
      place: [...new Set([town.name, town.admin1, town.country])].filter(Boolean).join(", "),
      now: `${degrees(current.temperature_2m)}, ${sky.words}`,
      feelsLike: degrees(current.apparent_temperature),
      wind: `${Math.round(current.wind_speed_10m)} ${system.speed}`,
      forecast: daily.time.map(
        (date, day) =>
          `${date}: ${degrees(daily.temperature_2m_min[day])} to ${degrees(daily.temperature_2m_max[day])}, ${skyOf(daily.weather_code[day]).words}`,
      ),
      source: "Open-Meteo.com",
    },
  };
}
