// Ways for others to come in: by a code, or by a link's QR code.

import { t } from "@lingui/core/macro";
import { useSignal } from "@preact/signals";
import { useEffect, useMemo } from "preact/hooks";
import { fetchQr, findSharedOrigin } from "../net/api.ts";
import type { ShortCode as Lease } from "../net/messages.d.ts";
import { Remote } from "../net/remote.ts";
import { Trans } from "../words/trans.ts";

/** Where others reach this server. It is null if no other device can. */
export const sharedOrigin = new Remote(findSharedOrigin);

/** A link for others. It is undefined until it is known, so that nobody copies a wrong one. */
export function sharedLink(path: string) {
  const origin = sharedOrigin.value;
  return origin === undefined ? undefined : (origin ?? location.origin) + path;
}

/** A link's QR code or, if no other device could open the link, the reason. */
export function Qr({ link, label }: { link: string; label: string }) {
  const image = useMemo(
    () => new Remote(async () => URL.createObjectURL(await fetchQr(link))),
    [link],
  );
  const source = sharedOrigin.value ? image.value : undefined;
  useEffect(() => () => source && URL.revokeObjectURL(source), [source]);
  if (sharedOrigin.value === null) {
    return (
      <p class="quiet">
        <Trans>
          This link works on this computer only. For other devices on your network to open it, start
          the server with <code translate={false}>--host 0.0.0.0</code>.
        </Trans>
      </p>
    );
  }
  if (source) return <img class="qr" src={source} alt={label} />;
  return image.error ? (
    <p class="quiet">{t`The QR code did not load, but the link works.`}</p>
  ) : (
    <div class="qr" />
  );
}

/** A room's or a class's code, which lasts only while a page renews it. It is "" while there is none. */
export function useShortCode(renew: () => Promise<Lease>) {
  const code = useSignal("");
  useEffect(() => {
    let [renewAt, expiresAt] = [0, 0];
    // It goes by the clock, because timers stand still while a device sleeps.
    async function check() {
      if (Date.now() >= expiresAt) code.value = "";
      const lease = Date.now() >= renewAt && (await renew().catch(() => null));
      if (!lease) return;
      code.value = lease.code;
      renewAt = Date.now() + (1000 * lease.seconds) / 6;
      expiresAt = Date.now() + 1000 * lease.seconds;
    }
    check();
    const timer = setInterval(check, 10_000);
    return () => clearInterval(timer);
  }, []);
  return code.value;
}

export function ShortCode({ code }: { code: string }) {
  return (
    <b class="short-code" translate={false}>
      {code ? code.match(/.{1,3}/g)?.join(" ") : "··· ···"}
    </b>
  );
}
