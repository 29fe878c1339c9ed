import { t } from "@lingui/core/macro";
import { useSignal } from "@preact/signals";
import { Code } from "lucide";
import { url } from "../net/addresses.ts";
import { Button } from "../ui/button.tsx";
import { CopyField } from "../ui/fields.tsx";
import { sharedLink } from "../ui/sharing.tsx";

/** A button that turns into the HTML for another site. `find` gives the id of what is shown. */
export function Embedding({ find }: { find(): Promise<string> | string }) {
  const id = useSignal("");
  const link = id.value && sharedLink(url`/embed/${id.value}`);
  if (!link)
    return <Button icon={Code} onClick={async () => (id.value = await find())}>{t`Embed…`}</Button>;
  return (
    <CopyField
      label={t`HTML for your site`}
      value={`<iframe src="${link}" title="Multilife" width="480" height="540"></iframe>`}
    />
  );
}
