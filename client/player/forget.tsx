import { t } from "@lingui/core/macro";
import { useSignal } from "@preact/signals";
import { Download } from "lucide";
import { deletePlayer } from "../net/api.ts";
import { deleteCookie, fetchOwnData } from "../net/devices.ts";
import { isRefusal } from "../net/http.ts";
import { eraseOtherPlayer, eraseVisitor } from "../storage/forget.ts";
import { ownOtherPlayers, player, playerId } from "../storage/players.ts";
import { Button, saveFile } from "../ui/button.tsx";
import { Confirm } from "../ui/dialog.tsx";
import { Name } from "../ui/marks.tsx";
import { Section } from "../ui/sections.tsx";
import { visitorName } from "../visitor/names.ts";
import { asPlayer } from "../visitor/player.ts";
import { explain } from "../words/refusals.ts";
import { Trans } from "../words/trans.ts";
import { notice } from "./switching.ts";

export function Forget() {
  /** Whom the question is about. It goes if another tab changes the player. */
  const asked = useSignal<string | null | undefined>(undefined);
  return (
    <Section class="card" title={t`Your data`}>
      <p>
        <a href="/privacy">{t`What is stored, and for how long`}</a>
      </p>
      <div class="row wraps">
        {playerId.value && (
          <Button icon={Download} onClick={download}>{t`Download my data`}</Button>
        )}
        <Button
          aria-haspopup="dialog"
          onClick={() => (asked.value = playerId.value)}
        >{t`Forget me…`}</Button>
      </div>
      {asked.value === playerId.value && (
        <Confirm
          class="player-forget"
          title={
            <Trans>
              Forget <Name of={visitorName()} /> for good?
            </Trans>
          }
          yes={t`Forget me for good`}
          no={t`Keep my player`}
          action={forget}
          onClose={() => (asked.value = undefined)}
        >
          <h3>{t`What goes`}</h3>
          <ul>
            <li>{t`Your player, on every device. Its links and its recovery code stop working.`}</li>
            <li>{t`Its rating and medals, its lists of matches and rooms, and its name in every room and replay.`}</li>
            <li>{t`The maps, puzzles and classes that it made, with their pupils' work.`}</li>
            <li>{t`What this browser keeps of yours: matches, answers, unsent tries, drafts, seats and host's keys, so you can no longer host your rooms from here.`}</li>
          </ul>
          <h3>{t`What stays`}</h3>
          <ul>
            <li>{t`Replays and the rooms themselves, which others share. You are “A player” there.`}</li>
            <li>{t`What your other browsers saved for themselves: the name, host's keys and the matches played there. Press Forget me there too.`}</li>
            <li>{t`This browser's settings and stamps, and any other players on it, with all the work that may be theirs.`}</li>
          </ul>
        </Confirm>
      )}
    </Section>
  );
}

async function download() {
  const data = await asPlayer(fetchOwnData);
  if (!data) throw new Error(t`This server has nothing of yours.`);
  saveFile("multilife-data.json", new Blob([JSON.stringify(data, null, 2)]));
}

async function forget() {
  const [own, hasOthers] = [player.value, ownOtherPlayers().length > 0];
  const lines = [t`Your player is gone.`, t`If you play again, you start as someone new.`];
  // The server goes first: without its key, a player could never be deleted.
  try {
    if (own) await deletePlayer(own);
  } catch (error) {
    if (!isRefusal(error, "no_such_player", "forbidden"))
      throw new Error(`${explain(error)} ${t`Try again, as your player may still be there.`}`);
    lines[0] = isRefusal(error, "forbidden")
      ? t`This device had been removed from its player, who is gone only from here.`
      : t`The server had no such player, and now this browser has none either.`;
  }
  await deleteCookie().catch(() => {});
  if (player.value?.key === own?.key) eraseVisitor();
  else if (own) eraseOtherPlayer(own);
  if (hasOthers) lines.push(t`Another player of yours is still kept on this device, below.`);
  notice.value = { title: t`You are forgotten`, text: lines.join(" ") };
}
