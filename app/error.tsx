"use client";

import { Button } from "@/lib/ui/kit/button";
import { EmptyState } from "@/lib/ui/kit/empty-state";

export default function ErrorPage({ error }: { error: Error & { digest?: string } }) {
  const reference = error.digest
    ? ` If it happens again, give whoever runs this site the reference ${error.digest}.`
    : "";
  return (
    <EmptyState level={1} title="This page did not load" text={`Something went wrong on our side.${reference}`}>
      <Button variant="primary" onClick={() => location.reload()}>
        Try again
      </Button>
    </EmptyState>
  );
}
