export { PageSkeleton as default } from "@/lib/ui/kit/page-skeleton";
