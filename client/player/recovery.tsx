import { t } from "@lingui/core/macro";
import { useSignal } from "@preact/signals";
import { Download, KeyRound, Printer } from "lucide";
import { createTicket } from "../net/devices.ts";
import { newRecoveryCode, playerId } from "../storage/players.ts";
import { Button, saveFile } from "../ui/button.tsx";
import { Confirm } from "../ui/dialog.tsx";
import { Section } from "../ui/sections.tsx";
import { sharedLink } from "../ui/sharing.tsx";
import { asNewOrKnownPlayer } from "../visitor/player.ts";
import { recovery } from "../visitor/recovery.ts";
import { date } from "../words/formats.ts";

async function make() {
  await asNewOrKnownPlayer(async (own) => {
    newRecoveryCode(own.id).value = (await createTicket(own, "recovery")).token;
  });
  await recovery.reload();
}

export function Recovery() {
  const isAsking = useSignal(false);
  const [unwritten, madeAt] = [newRecoveryCode(playerId.value ?? ""), recovery.value?.made_at];
  return (
    <Section class="card player-recovery" title={t`Your recovery code`}>
      {unwritten.value ? (
        <NewCode code={unwritten.value} onWritten={() => unwritten.erase()} />
      ) : madeAt ? (
        <div class="row wraps">
          <p class="grow">{t`You made one on ${{ date: date(1000 * madeAt) }}.`}</p>
          <Button
            aria-haspopup="dialog"
            onClick={() => (isAsking.value = true)}
          >{t`Replace it…`}</Button>
        </div>
      ) : (
        <>
          <p>{t`A code on paper brings your player back if every device is lost or cleared. Nothing else can.`}</p>
          <div>
            <Button kind="primary" icon={KeyRound} onClick={make}>{t`Make a recovery code`}</Button>
          </div>
        </>
      )}
      {isAsking.value && (
        <Confirm
          title={t`Replace your recovery code?`}
          yes={t`Replace it`}
          action={make}
          onClose={() => (isAsking.value = false)}
        >
          <p>{t`The one that you have stops working.`}</p>
        </Confirm>
      )}
    </Section>
  );
}

function NewCode({ code, onWritten }: { code: string; onWritten(): void }) {
  const address = sharedLink("/player") ?? "";
  const use = t`To bring your Multilife player back, type this code at ${address}. It works once, and then gives you a new one. Any earlier code has stopped working.`;
  return (
    <>
      <b class="player-code" translate={false}>
        {code}
      </b>
      <p>{use}</p>
      <div class="row wraps">
        <Button kind="primary" onClick={onWritten}>{t`I have written it down`}</Button>
        <Button icon={Printer} onClick={() => print()}>{t`Print`}</Button>
        <Button
          icon={Download}
          onClick={() => saveFile("multilife-recovery.txt", new Blob([`${code}\n\n${use}\n`]))}
        >{t`Save`}</Button>
      </div>
    </>
  );
}
