const SPEAKER = "M4 9.5h3l5-4v13l-5-4H4z";
const PATHS = {
  send: "M12 19V5M6 11l6-6 6 6",
  close: "M6 6l12 12M18 6L6 18",
  slash: "M15 5L9 19",
  sound: `${SPEAKER}M15.5 9.5q2 2.5 0 5M18.5 7q4 5 0 10`,
  muted: `${SPEAKER}M16 9.5l5 5M21 9.5l-5 5`,
};

export function icon(name: keyof typeof PATHS): SVGSVGElement {
  const namespace = "http://www.w3.org/2000/svg";
  const svg = document.createElementNS(namespace, "svg");
  svg.setAttribute("viewBox", "0 0 24 24");
  svg.setAttribute("class", "icon");
  svg.setAttribute("aria-hidden", "true");
  svg.appendChild(document.createElementNS(namespace, "path")).setAttribute("d", PATHS[name]);
  return svg;
}
