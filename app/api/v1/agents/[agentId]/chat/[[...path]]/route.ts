import { handle } from "@/lib/api/app";

// A visitor's routes are the only ones that answer another site's preflight.
export { handle as GET, handle as POST, handle as PUT, handle as DELETE, handle as OPTIONS };
