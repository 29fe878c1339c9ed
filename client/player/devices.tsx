import { t } from "@lingui/core/macro";
import { useSignal } from "@preact/signals";
import { MonitorSmartphone, Plus } from "lucide";
import { useEffect } from "preact/hooks";
import { createTicket, deleteCookie, fetchDevices } from "../net/devices.ts";
import type { Device } from "../net/messages.d.ts";
import { Remote } from "../net/remote.ts";
import { eraseVisitor } from "../storage/forget.ts";
import { newRecoveryCode, played, player, playerId } from "../storage/players.ts";
import { Button } from "../ui/button.tsx";
import { Confirm, Dialog } from "../ui/dialog.tsx";
import { Check, CopyField, Problem } from "../ui/fields.tsx";
import { Icon } from "../ui/icon.tsx";
import { Rows, Section } from "../ui/sections.tsx";
import { Qr, sharedLink } from "../ui/sharing.tsx";
import { toast } from "../ui/toasts.tsx";
import { sendHostKeys } from "../visitor/hosting.ts";
import { asNewOrKnownPlayer, asPlayer } from "../visitor/player.ts";
import { recovery } from "../visitor/recovery.ts";
import { date } from "../words/formats.ts";
import { explain } from "../words/refusals.ts";
import { removeDevices, replaceRoomKeys, shutOutOthers } from "./keys.ts";
import { linkPath } from "./link.ts";

const LINK_MS = 600_000;
const LOOK_MS = 2000;

const devices = new Remote(() => asPlayer(fetchDevices), { key: () => player.value?.key });
const nameOf = ({ name }: Device) => name || t`Your first device`;

export function Devices() {
  const [link, removing] = [useSignal(""), useSignal<Device | "others" | null>(null)];
  const list = devices.value ?? [];
  // With no other way back, leaving would lose the player.
  const isOnPaper = recovery.value?.made_at && !newRecoveryCode(playerId.value ?? "").value;
  const mayLeave = list.length > 1 || isOnPaper;

  async function add() {
    link.value = await asNewOrKnownPlayer(async (own) => {
      await sendHostKeys();
      const { token } = await createTicket(own, "links");
      return linkPath({ id: own.id, token, played: Boolean(played.value) });
    });
  }

  return (
    <Section class="card" title={t`Your devices`}>
      <Rows>
        {list.map((device) => (
          <div key={device.id}>
            <Icon of={MonitorSmartphone} />
            <span class="grow">
              {nameOf(device)}
              <small class="quiet">
                {device.current
                  ? t`This device`
                  : t`Last seen about ${{ time: date(1000 * device.last_seen) }}`}
              </small>
            </span>
            {(!device.current || mayLeave) && (
              <Button aria-haspopup="dialog" onClick={() => (removing.value = device)}>
                {device.current ? t`Leave…` : t`Remove…`}
              </Button>
            )}
          </div>
        ))}
      </Rows>
      <Problem>{devices.error ? explain(devices.error) : ""}</Problem>
      <div class="row wraps">
        <Button icon={Plus} aria-haspopup="dialog" onClick={add}>{t`Add a device`}</Button>
        {list.length > 0 && (
          <Button
            kind="plain"
            aria-haspopup="dialog"
            onClick={() => (removing.value = "others")}
          >{t`Shut out all others…`}</Button>
        )}
      </div>
      {link.value && <Link path={link.value} onClose={() => (link.value = "")} />}
      {removing.value && <Removal of={removing.value} onClose={() => (removing.value = null)} />}
    </Section>
  );
}

/** It closes when the link has been used, or has lapsed. */
function Link({ path, onClose }: { path: string; onClose(): void }) {
  const link = sharedLink(path);
  useEffect(() => {
    const [until, known] = [Date.now() + LINK_MS, devices.value?.length ?? 1];
    const timer = setInterval(async () => {
      await devices.reload();
      const hasJoined = (devices.value?.length ?? 0) > known;
      if (hasJoined || Date.now() > until) {
        onClose();
        toast(hasJoined ? t`The device has joined.` : t`The link has lapsed.`);
      }
    }, LOOK_MS);
    return () => clearInterval(timer);
  }, []);
  return (
    <Dialog title={t`Add a device`} onClose={onClose}>
      <p>{t`Scan this on the other device, or open the link there. It works once, for ten minutes. Whoever uses it plays as you.`}</p>
      {link && <Qr link={link} label={t`QR code of your player's link`} />}
      {link && <CopyField label={t`Your player's link`} value={link} />}
    </Dialog>
  );
}

function Removal({ of, onClose }: { of: Device | "others"; onClose(): void }) {
  const withRooms = useSignal(true);
  if (of !== "others" && of.current) {
    const leave = () =>
      asPlayer(async (own) => {
        await sendHostKeys();
        await deleteCookie();
        await removeDevices(own, [of.id]);
        eraseVisitor();
      });
    return (
      <Confirm title={t`Leave this device?`} yes={t`Leave`} action={leave} onClose={onClose}>
        <p>{t`Your player stays on the server, and you can come back with a link from another device, or with your recovery code. What only this browser keeps is deleted: unsaved maps, puzzle drafts, unfinished answers and unsent tries.`}</p>
      </Confirm>
    );
  }

  async function remove() {
    await asPlayer((own) => (of === "others" ? shutOutOthers(own) : removeDevices(own, [of.id])));
    if (withRooms.value) await asPlayer(replaceRoomKeys);
    await devices.reload();
  }

  const title = of === "others" ? t`Shut out all others?` : t`Remove ${{ device: nameOf(of) }}?`;
  return (
    <Confirm title={title} yes={t`Shut out`} action={remove} onClose={onClose}>
      <p>
        {of === "others"
          ? t`Only this device will play as you. Links that you have saved stop working, and your recovery code still works.`
          : t`It will no longer play as you. Your recovery code still works.`}
      </p>
      <Check checked={withRooms.value} onValue={(checked) => (withRooms.value = checked)}>
        {t`Also give my rooms new host's keys, so that only my devices can host them`}
      </Check>
    </Confirm>
  );
}
