import { t } from "@lingui/core/macro";
import { useSignal } from "@preact/signals";
import { Mountain, Play, SlidersHorizontal, Users } from "lucide";
import { NextMission } from "../campaign/next.tsx";
import { createRoom } from "../net/api.ts";
import { host, play } from "../shell/going.ts";
import { RecoveryOffer } from "../shell/recovery-offer.tsx";
import { Shell } from "../shell/shell.tsx";
import { start } from "../shell/start.tsx";
import { played } from "../storage/players.ts";
import { Button } from "../ui/button.tsx";
import { lazy } from "../ui/lazy.tsx";
import { Name } from "../ui/marks.tsx";
import { NameField } from "../ui/name-field.tsx";
import { visitorName } from "../visitor/names.ts";
import { Trans } from "../words/trans.ts";
import { CustomRoom } from "./custom.tsx";
import { Join } from "./join.tsx";
import { Leaderboard, RecentMatches } from "./lists.tsx";
import { Daily, NextPuzzle, NextRival, OwnRating } from "./progress.tsx";
import { OpenRooms, OwnRooms, OwnSandboxes, WayBack } from "./rooms.tsx";
import "./home.css";

// Play works before the board's code has arrived.
const Showcase = lazy(async () => (await import("./showcase.tsx")).Showcase);

function Home() {
  return (
    <Shell place="play" class="home">
      <div class="home-start stack">
        {played.value ? <Welcome /> : <Pitch />}
        <WayBack />
        <Button
          kind="primary"
          class="home-play"
          icon={Play}
          onClick={() => play()}
        >{t`Play`}</Button>
        <p class="quiet">
          {played.value
            ? t`A rated match against rivals who suit you. It starts in seconds.`
            : t`No account and no waiting: your first match teaches you as you play.`}
        </p>
        <Together />
      </div>
      <div class="home-showcase">
        <Showcase />
      </div>
      <div class="home-progress">
        <NextMission />
        <NextRival />
        <NextPuzzle />
        <Daily />
      </div>
      <div class="home-lists stack">
        <RecoveryOffer />
        <OwnRooms />
        <OwnSandboxes />
        <RecentMatches />
      </div>
      <div class="home-lists stack">
        <Leaderboard />
        <OpenRooms />
        <a class="home-privacy quiet" href="/privacy">{t`Privacy`}</a>
      </div>
    </Shell>
  );
}

function Pitch() {
  return (
    <>
      <h1>
        <Trans>
          Plant life. <em>Take the board.</em>
        </Trans>
      </h1>
      <p class="home-pitch">{t`Place a few cells, and watch them grow, travel and collide. Paint more ground than your rivals, and take the hills.`}</p>
    </>
  );
}

function Welcome() {
  return (
    <>
      <h1 class="home-welcome">
        <Trans>
          Your move,{" "}
          <em>
            <Name of={visitorName()} />
          </em>
        </Trans>
      </h1>
      <OwnRating />
    </>
  );
}

function Together() {
  const isCustomising = useSignal(false);
  return (
    <div class="home-together">
      <div class="row wraps">
        <Button
          icon={Users}
          onClick={() => host(() => createRoom({ mode: "match", party: true }))}
        >{t`Play with friends`}</Button>
        <Button
          icon={SlidersHorizontal}
          aria-haspopup="dialog"
          onClick={() => (isCustomising.value = true)}
        >{t`Custom room…`}</Button>
        <Button icon={Mountain} href="/maps">{t`Maps`}</Button>
      </div>
      <Join />
      <NameField />
      {isCustomising.value && <CustomRoom onClose={() => (isCustomising.value = false)} />}
    </div>
  );
}

start(<Home />);
