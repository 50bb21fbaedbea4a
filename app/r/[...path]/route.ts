export { handle as GET } from "@/lib/api/app";
