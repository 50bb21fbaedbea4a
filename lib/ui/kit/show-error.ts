import { toast } from "sonner";

export function showError({ message }: Error): void {
  toast.error(message);
}
