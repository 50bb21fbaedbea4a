"use client";

import { useMutation, useQuery } from "@tanstack/react-query";
import { Signature } from "lucide-react";
import Link from "next/link";
import { useRouter } from "next/navigation";
import { useState } from "react";
import type { SigningRequest } from "@/lib/server/drafts/publish-draft";
import type { Visibility } from "@/lib/server/registry/release-view";
import { Button, buttonClass } from "@/lib/ui/kit/button";
import { ChoiceList } from "@/lib/ui/kit/choice";
import { Dialog, DialogActions } from "@/lib/ui/kit/dialog";
import { Facts } from "@/lib/ui/kit/facts";
import { ErrorNotice } from "@/lib/ui/kit/notice";
import { BundleUrl } from "@/lib/ui/skill/bundle-url";
import { publishDraft, signingRequest } from "@/lib/ui/skill/publish-draft";
import { skillPath } from "@/lib/ui/skill/skill-path";
import { RequireSavedKey } from "@/lib/ui/wallet/require-saved-key";

const VISIBILITIES = [
  { value: "public", label: "Public", text: "Listed in the marketplace for anyone to enable." },
  { value: "unlisted", label: "Unlisted", text: "Open to anyone who has its link." },
  { value: "private", label: "Private", text: "Only for your agents. Their visitors can still read its code." },
] as const;

interface Draft {
  draftId: string;
  name: string;
}

function ToBeSigned({ request: { message, alreadySigned } }: { request: SigningRequest }) {
  return (
    <section aria-label="What you sign" className="rounded-xl bg-sunken p-3.5">
      <h3 className="mb-2.5 text-[13px] font-medium">
        {alreadySigned ? "These files already carry your signature" : "What you sign"}
      </h3>
      <Facts facts={{ Author: message.author, Name: message.name, Version: message.version, Digest: message.digest }} />
    </section>
  );
}

function PublishDialog({ draftId, name, onClose }: Draft & { onClose(): void }) {
  const router = useRouter();
  const [visibility, setVisibility] = useState<Visibility>("public");
  // Asked once each time the dialog opens, so that what is shown is what gets signed.
  const { data: request, error } = useQuery({
    queryKey: ["signing-request", draftId],
    queryFn: () => signingRequest(draftId),
    gcTime: 0,
    staleTime: Number.POSITIVE_INFINITY,
    retry: false,
  });
  const publish = useMutation({
    mutationFn: (shown: SigningRequest) => publishDraft(draftId, shown, visibility),
    onSuccess: () => router.refresh(),
  });

  if (publish.data) {
    const { version } = publish.data;
    return (
      <Dialog
        title={`${name} ${version} is published`}
        description="It is signed by your wallet, and will never change."
        onClose={onClose}
      >
        <BundleUrl release={publish.data} />
        <DialogActions>
          <Button onClick={onClose}>Done</Button>
          <Link href={skillPath(publish.data, { version })} className={buttonClass({ variant: "primary" })}>
            View listing
          </Link>
        </DialogActions>
      </Dialog>
    );
  }

  return (
    <Dialog
      title={`Publish ${name}`}
      description="One free signature covers every file. A release cannot be changed, and its version cannot be used again."
      onClose={onClose}
    >
      <ChoiceList legend="Visibility" value={visibility} options={VISIBILITIES} onChange={setVisibility} />
      {request && <ToBeSigned request={request} />}
      {!request && !error && (
        <div
          role="status"
          aria-label="Hashing the files"
          className="h-48 rounded-xl bg-sunken motion-safe:animate-pulse"
        />
      )}
      <ErrorNotice error={error ?? publish.error} />
      <DialogActions>
        <Button onClick={onClose}>Cancel</Button>
        <Button
          variant="primary"
          disabled={!request}
          busy={publish.isPending}
          onClick={() => request && publish.mutate(request)}
        >
          <Signature />
          {request?.alreadySigned ? "Publish release" : "Sign and publish"}
        </Button>
      </DialogActions>
    </Dialog>
  );
}

export function PublishRelease({ address, disabled, ...draft }: Draft & { address: string; disabled: boolean }) {
  const [open, setOpen] = useState(false);
  const close = () => setOpen(false);
  return (
    <>
      <Button variant="primary" disabled={disabled} onClick={() => setOpen(true)}>
        Publish
      </Button>
      {open && (
        <RequireSavedKey address={address} onCancel={close}>
          <PublishDialog {...draft} onClose={close} />
        </RequireSavedKey>
      )}
    </>
  );
}
