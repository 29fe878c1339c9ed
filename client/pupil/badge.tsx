import { t } from "@lingui/core/macro";
import { LogOut } from "lucide";
import type { Sitting } from "../net/messages.d.ts";
import { Avatar } from "../ui/avatar.tsx";
import { Button } from "../ui/button.tsx";
import { Dialog } from "../ui/dialog.tsx";
import { Name } from "../ui/marks.tsx";
import { Trans } from "../words/trans.ts";
import { isAway, leave, sit } from "./sitting.ts";
import "./badge.css";

/** Who is working, with the way out. After a pause it hides the page, and asks if they still are. */
export function Badge({ of: pupil }: { of: Sitting }) {
  const name = <Name of={pupil.name} />;
  const question = <Trans>Are you {name}?</Trans>;
  return (
    <section class="pupil-badge row" aria-label={t`Who is working`}>
      <Avatar of={pupil.pupil} />
      <b class="grow">{name}</b>
      <Button icon={LogOut} title={t`Leave this computer to the next pupil`} onClick={leave}>
        {t`Leave`}
      </Button>
      {isAway.value && (
        <Dialog class="pupil-away" title={question} onClose={leave}>
          <p>{t`This page has not been used for a few minutes. The work on it is saved.`}</p>
          <div class="row wraps">
            <Button kind="primary" onClick={leave}>{t`No, I am someone else`}</Button>
            <Button onClick={() => sit(pupil)}>{t`Yes, carry on`}</Button>
          </div>
        </Dialog>
      )}
    </section>
  );
}
