import { t } from "@lingui/core/macro";
import { Download } from "lucide";
import { useMemo } from "preact/hooks";
import { ManageSeats, PartyDialogs, PauseButton } from "../party/buttons.tsx";
import { Arrival, DropZone } from "../patterns/arrival.tsx";
import { Export, Library } from "../patterns/dialogs.ts";
import type { Terms } from "../patterns/terms.ts";
import { Announcer } from "../room/announcer.ts";
import { enter } from "../room/entrance.tsx";
import {
  Controls,
  Frame,
  HostKeyButton,
  NameButton,
  Scores,
  Stage,
  Tray,
  Zooms,
} from "../room/frame.tsx";
import { AskName } from "../room/prompts.tsx";
import { Watching } from "../room/seats.tsx";
import { placingText, winnersText } from "../score/story.ts";
import { calmAction } from "../shell/shell.tsx";
import { type Action, ActionButton, useShortcuts } from "../ui/actions.tsx";
import { Dialog } from "../ui/dialog.tsx";
import { lazy } from "../ui/lazy.tsx";
import { isSmall } from "../ui/screen.ts";
import { Section } from "../ui/sections.tsx";
import { settingsText, speciesName } from "../words/game.ts";
import { Briefing, Guidance, Objective } from "./campaign.ts";
import { Dock, MoreButton } from "./dock.tsx";
import { Field } from "./field.tsx";
import { useHoming } from "./homing.ts";
import { Countdown, Lobby } from "./lobby.tsx";
import { Match } from "./match.ts";
import { Crowd, PartyLobby, Projected, useLineup } from "./party.tsx";
import { Play } from "./play.ts";
import { CallOff, Covered, HeldClock, HillTip, hintOf, Sketch, Tips } from "./prompts.tsx";
import { ReactionChoices, ReactionSwitches, Said } from "./reactions.tsx";
import { badgeOf, Clock, Leaders, Leave, Race, standingsSpeech } from "./scores.tsx";
import "./match.css";

const Result = lazy(async () => (await import("./result.tsx")).Result);

type Props = { play: Play };

function MatchPage({ room: match }: { room: Match }) {
  const play = useMemo(() => new Play(match), [match]);
  const { phase } = match;
  const isParty = useLineup(match) && phase === "lobby";
  const aimSpeech = () => [play.aim.words?.figure, play.aim.words?.note].filter(Boolean).join(", ");
  useShortcuts({ sound: play.sound.action, export: exportAction(match) });
  if (match.way === "projector") return <Projected play={play} />;
  return (
    <Frame
      room={match}
      clock={<Clock match={match} />}
      badge={badgeOf(match)}
      species={match.seat.species}
      class={isParty ? "party" : `room match ${phase}-phase`}
    >
      {isParty ? <PartyLobby room={match} /> : <Arena play={play} />}
      <Said match={match} />
      {match.settings.mission && <Briefing room={match} />}
      <Dialogs play={play} />
      <PartyDialogs room={match} />
      <Announcer
        room={match}
        phase={phaseSpeech(match)}
        standings={() => standingsSpeech(match)}
        aim={aimSpeech}
      />
    </Frame>
  );
}

function Arena({ play }: Props) {
  const { match } = play;
  const { phase, seat } = match;
  const { mission } = match.settings;
  const [isOver, small] = [phase === "finished", isSmall.value];
  const isBusy = !seat.isBenched && (phase === "countdown" || phase === "running");
  useHoming(match);
  return (
    <>
      <Stage>
        <Field play={play} />
        {phase === "lobby" && <Lobby match={match} />}
        {phase === "countdown" && <Countdown match={match} />}
      </Stage>
      <Tray room={match} hint={small ? "" : hintOf(match)}>
        {!isOver && <ReactionChoices match={match} />}
        <Arrival class="prompt" />
        <Sketch play={play} />
        {mission && <Guidance room={match} />}
        <Covered match={match} />
        <CallOff match={match} />
        <HeldClock match={match} />
        <Tips match={match} />
        <HillTip match={match} />
        <AskName room={match} isWelcome={!isBusy} />
        {small && !isOver && (match.hasLineup ? <Crowd play={play} /> : <Race match={match} />)}
      </Tray>
      {isOver && <Result match={match} />}
      {!isOver && (
        <>
          <Controls>
            {seat.species ? (
              <Dock play={play} />
            ) : (
              <div class="onlooker row">
                <Watching room={match} />
                {small && <MoreButton match={match} />}
              </div>
            )}
            {!small && match.hasLineup && <Crowd play={play} />}
          </Controls>
          <Scores>
            {mission && !small && <Objective room={match} />}
            <Leaders play={play} compact={small} />
            {!small && (
              <>
                <Section title={match.scoring.overTime()} class="card race-card">
                  <Race match={match} />
                </Section>
                <Options play={play} />
              </>
            )}
          </Scores>
        </>
      )}
    </>
  );
}

const exportAction = (match: Match): Action => ({
  label: t`Export`,
  icon: Download,
  keys: ["X"],
  run: () => (match.dialog.value = "export"),
});

/** Under the standings, or in More where they have no column. */
function Options({ play: { match, sound } }: Props) {
  return (
    <div class="options stack">
      <Zooms room={match} />
      <div class="row wraps">
        <PauseButton room={match} />
        <ActionButton action={sound.action} />
        <ActionButton action={calmAction} />
        <ActionButton action={exportAction(match)} />
        <ReactionSwitches match={match} />
        <ManageSeats room={match} />
        {isSmall.value && <NameButton room={match} />}
      </div>
      <HostKeyButton room={match} />
      <small class="quiet">{settingsText(match.settings)}</small>
    </div>
  );
}

function Dialogs({ play }: Props) {
  const { match } = play;
  const { id, settings, tools, view, isRepeat } = match;
  const species = match.mayAim ? match.seat.species : 0;
  const terms = useMemo((): Terms => {
    const { energy, prices, rule, rulestring } = settings;
    const quote = (cells: [number, number][]) => match.ask({ type: "quote", cells });
    const costs = { room: id, most: energy.max, repeat: prices.repeat, quote, isRepeat };
    return { board: settings, rule, rulestring, species, hold: tools.hold, prices: costs };
  }, [settings, species]);
  const [open, close] = [match.dialog.value, () => (match.dialog.value = "")];
  return (
    <>
      <DropZone terms={terms} />
      {open === "library" && (
        <Library terms={terms} view={view} place={match.stampAt} onClose={close} />
      )}
      {open === "export" && <Export room={settings} scene={match.feed.scene} onClose={close} />}
      {open === "leave" && <Leave match={match} onClose={close} />}
      {open === "more" && (
        <Dialog title={t`More`} class="more" onClose={close}>
          <Options play={play} />
          <Leaders play={play} />
        </Dialog>
      )}
    </>
  );
}

/** The visitor's species before a match, and the result after it. */
function phaseSpeech({ phase, status, seat, hasTeams, ownResult: own }: Match) {
  if (status.mission) return "";
  if (status.winners)
    return `${winnersText(status.winners)}.${own ? ` ${placingText(own, hasTeams)}.` : ""}`;
  if (phase !== "countdown" || !seat.species) return "";
  const name = speciesName(seat.species);
  return hasTeams ? t`You are in team ${name}.` : t`You are ${name}.`;
}

enter(new Match(), MatchPage);
