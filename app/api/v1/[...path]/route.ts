import { handle } from "@/lib/api/app";

export { handle as GET, handle as POST, handle as PUT, handle as PATCH, handle as DELETE };
