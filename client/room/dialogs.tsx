// Invite, the host's key, a report and the visitor's name. They load when one is first opened.

import { t } from "@lingui/core/macro";
import { useSignal } from "@preact/signals";
import { roomPath, type Way } from "../net/addresses.ts";
import { checkHostKey } from "../net/api.ts";
import { ReportDialog } from "../report/dialog.tsx";
import { Button } from "../ui/button.tsx";
import { Dialog } from "../ui/dialog.tsx";
import { Check, CopyField, Field, Form } from "../ui/fields.tsx";
import { Name } from "../ui/marks.tsx";
import { Question } from "../ui/question.tsx";
import { Qr, sharedLink } from "../ui/sharing.tsx";
import { toast } from "../ui/toasts.tsx";
import { LONGEST_NAME } from "../visitor/names.ts";
import { Trans } from "../words/trans.ts";
import type { Room } from "./room.ts";
import { WayIn } from "./way-in.tsx";

export type RoomDialog = { room: Room; onClose(): void };

export function Invite({ room, onClose }: RoomDialog) {
  const { id, isWatchOnly, isMatch } = room;
  if (sharedLink("") === undefined) return null;
  const link = (way: Way) => sharedLink(roomPath(id, way)) ?? "";
  return (
    <Dialog title={t`Invite`} class="invite" onClose={onClose}>
      <WayIn room={room} />
      <Qr
        link={link(isWatchOnly ? "watch" : "play")}
        label={isWatchOnly ? t`QR code: scan to watch` : t`QR code: scan to play`}
      />
      {!isWatchOnly && <CopyField label={t`Invite link: takes a free seat`} value={link("play")} />}
      <CopyField label={t`Watch-only link: takes no seat`} value={link("watch")} />
      {!isMatch && (
        <CopyField
          label={t`Class link: gives each visitor their own copy of the starting board`}
          value={link("copy")}
        />
      )}
      {!isWatchOnly && (
        <Button
          href={roomPath(id, "projector")}
          target="_blank"
        >{t`Open the projector view`}</Button>
      )}
    </Dialog>
  );
}

export function HostKey(props: RoomDialog) {
  const { room, onClose } = props;
  // It starts hidden each time, because a host's screen is often on a projector.
  const [isShown, wasHost] = [useSignal(false), useSignal(room.hostKey !== null)];
  async function replace() {
    isShown.value = false;
    await room.seat.replaceHostKey();
    toast(t`The room has a new key, and the old one no longer works.`);
  }
  return (
    <Dialog title={t`The host's key`} onClose={onClose}>
      {wasHost.value ? (
        <>
          <p>
            {t`Your own devices have it already. Anywhere else, open this room, choose “I have the host's key” and paste this.`}{" "}
            {room.isMatch
              ? t`Anyone who has it can start the match, and lock or free its seats.`
              : t`Anyone who has it can run and clear the board.`}
          </p>
          <CopyField label={t`Your key`} value={room.hostKey ?? ""} secret={!isShown.value} />
          <Check checked={isShown.value} onValue={(on) => (isShown.value = on)}>{t`Show it`}</Check>
          <div class="row">
            <p class="grow quiet">{t`If others have seen it, replace it. Your own devices get the new one.`}</p>
            <Button onClick={replace}>{t`Replace the key`}</Button>
          </div>
        </>
      ) : (
        <BecomeHost {...props} />
      )}
    </Dialog>
  );
}

function BecomeHost({ room, onClose }: RoomDialog) {
  const [typed, isSame] = [useSignal(""), useSignal(true)];
  const { host } = room.status;
  const sitsElsewhere = Boolean(host) && host !== room.seat.player;
  const name = room.people.find(({ player }) => player === host)?.name;

  async function become() {
    const key = typed.value.trim();
    await checkHostKey(room.id, key);
    await room.seat.becomeHost(key, sitsElsewhere && isSame.value);
    onClose();
    toast(t`You are now a host of this room.`);
  }

  return (
    <Form action={become}>
      <p>{t`The host finds it under “Host from another device”.`}</p>
      <div class="row">
        <Field
          class="grow"
          label={t`Paste the key`}
          type="password"
          required
          autofocus
          onValue={(text) => (typed.value = text)}
        />
        <Button kind="primary" type="submit">{t`Become host`}</Button>
      </div>
      {sitsElsewhere && (
        <Check checked={isSame.value} onValue={(on) => (isSame.value = on)}>
          <span>
            {name ? (
              <Trans>
                I am <Name of={name} />, so move my seat here
              </Trans>
            ) : (
              t`I am the host, so move my seat here`
            )}
          </span>
        </Check>
      )}
    </Form>
  );
}

export function Report({ room, onClose }: RoomDialog) {
  return <ReportDialog kind="rooms" id={room.id} onClose={onClose} />;
}

export function Rename({ room, onClose }: RoomDialog) {
  const { seat } = room;
  const label = seat.isAmongFriends
    ? t`Shown in this room only`
    : t`Your public name, which strangers see`;
  return (
    <NameDialog
      title={t`Your name`}
      {...{ label, onClose }}
      name={seat.name}
      save={(name) => seat.rename(name)}
    />
  );
}

interface NameDialogProps {
  title: string;
  label: string;
  name: string;
  save(name: string): Promise<unknown>;
  onClose(): void;
}

export function NameDialog({ name, save, ...rest }: NameDialogProps) {
  const field = { maxLength: LONGEST_NAME, required: true };
  return <Question {...rest} first={name} field={field} action={save} />;
}
