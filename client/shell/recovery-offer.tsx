import { t } from "@lingui/core/macro";
import { KeyRound } from "lucide";
import { newRecoveryCode, playerId, recoveryPutOff } from "../storage/players.ts";
import { Button } from "../ui/button.tsx";
import { recovery } from "../visitor/recovery.ts";

const WEEK_MS = 7 * 86_400_000;

/** It shows once the visitor has something to lose, until they have a code on paper. */
export function RecoveryOffer() {
  const { has_work, made_at } = recovery.value ?? {};
  const isWritten = made_at && !newRecoveryCode(playerId.value ?? "").value;
  if (!has_work || isWritten || Date.now() < Number(recoveryPutOff.value) + WEEK_MS) return null;
  return (
    <aside class="card row wraps" aria-label={t`Keep your player safe`}>
      <p class="grow">{t`Keep your progress safe, even if this device is lost.`}</p>
      <Button icon={KeyRound} href="/player">{t`Get a recovery code`}</Button>
      <Button
        kind="plain"
        onClick={() => (recoveryPutOff.value = String(Date.now()))}
      >{t`Later`}</Button>
    </aside>
  );
}
