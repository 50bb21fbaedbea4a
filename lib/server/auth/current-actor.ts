import { headers } from "next/headers";
import { cache } from "react";
import { actorOfCookies } from "./sign-ins";

/** Who is looking at the page being rendered. Calling it also keeps that page from being rendered at build time. */
export const currentActor = cache(async () => actorOfCookies((await headers()).get("cookie")));
