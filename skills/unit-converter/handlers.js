// Each unit is [its size in the first unit of its kind, its symbol, other names].
const KINDS = {
  length: [
    [1, "m", "metre", "meter"],
    [0.001, "mm", "millimetre", "millimeter"],
    [0.01, "cm", "centimetre", "centimeter"],
    [1000, "km", "kilometre", "kilometer"],
    [0.0254, "in", "inch", "inches"],
    [0.3048, "ft", "foot", "feet"],
    [0.9144, "yd", "yard"],
    [1609.344, "mi", "mile"],
    [1852, "nmi", "nautical mile"],
  ],
  weight: [
    [1, "kg", "kilogram", "kilo"],
    [1e-6, "mg", "milligram"],
    [0.001, "g", "gram"],
    [1000, "t", "tonne"],
    [0.028349523125, "oz", "ounce"],
    [0.45359237, "lb", "pound"],
    [6.35029318, "st", "stone"],
  ],
  volume: [
    [1, "L", "litre", "liter"],
    [0.001, "mL", "millilitre", "milliliter"],
    [0.00492892159375, "tsp", "teaspoon"],
    [0.01478676478125, "tbsp", "tablespoon"],
    [0.0295735295625, "US fl oz", "fl oz", "fluid ounce"],
    [0.2365882365, "US cups", "cup"],
    [0.473176473, "US pt", "pt", "pint"],
    [3.785411784, "US gal", "gal", "gallon"],
    [0.56826125, "imp pt", "imperial pint"],
    [4.54609, "imp gal", "imperial gallon"],
  ],
  speed: [
    [1, "m/s", "metres per second", "meters per second"],
    [1 / 3.6, "km/h", "kph", "kmh", "kilometres per hour", "kilometers per hour"],
    [0.44704, "mph", "miles per hour"],
    [1852 / 3600, "kn", "knot"],
  ],
  area: [
    [1, "m²", "m2", "square metre", "square meter"],
    [1e6, "km²", "km2", "square kilometre", "square kilometer"],
    [0.09290304, "ft²", "ft2", "sq ft", "square foot", "square feet"],
    [4046.8564224, "ac", "acre"],
    [10000, "ha", "hectare"],
  ],
  temperature: [
    [1, "K", "kelvin"],
    [1, "°C", "c", "celsius", "centigrade"],
    [5 / 9, "°F", "f", "fahrenheit"],
  ],
};

// How far above absolute zero a scale starts, in its own degrees.
const OFFSETS = { "°C": 273.15, "°F": 459.67 };

const UNITS = new Map(
  Object.entries(KINDS).flatMap(([kind, units]) =>
    units.flatMap(([size, symbol, ...names]) =>
      [symbol, ...names].map((name) => [name.toLowerCase(), { kind, size, symbol, offset: OFFSETS[symbol] ?? 0 }]),
    ),
  ),
);

function findUnit(text) {
  const name = text
    .trim()
    .toLowerCase()
    .replace(/^degrees? /, "");
  // Only whole words take a plural: "ms" is not metres.
  return UNITS.get(name) ?? (name.length > 2 ? UNITS.get(name.replace(/s$/, "")) : undefined);
}

function refuse(ctx, error) {
  ctx.viewer.playAnimationByHint("shrug");
  return { ok: false, error };
}

export async function convertUnits({ amount, from, to }, ctx) {
  const [source, target] = [findUnit(from), findUnit(to)];
  if (!source || !target) {
    return refuse(ctx, `I don't know the unit "${source ? to : from}". Try one such as km, lb, cups, mph or °C.`);
  }
  if (source.kind !== target.kind) {
    return refuse(ctx, `${source.symbol} measures ${source.kind} and ${target.symbol} measures ${target.kind}.`);
  }
  const base = (amount + source.offset) * source.size;
  if (source.kind === "temperature" && base < 0) return refuse(ctx, "That is colder than absolute zero.");

  const exact = base / target.size - target.offset;
  if (!Number.isFinite(exact)) return refuse(ctx, "That amount is too large to convert.");
  // Subtracting an offset leaves rounding dust where the answer is zero.
  const value = target.offset && Math.abs(exact) < 1e-9 ? 0 : Number(exact.toPrecision(6));

  ctx.viewer.playAnimationByHint("nod");
  await ctx.speak(`${amount} ${source.symbol} is ${value} ${target.symbol}.`);
  return { ok: true, data: { value, unit: target.symbol } };
}
