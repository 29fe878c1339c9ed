import { t } from "@lingui/core/macro";
import { Play, UserRoundCog } from "lucide";
import { pageId } from "../net/addresses.ts";
import { fetchProfile } from "../net/api.ts";
import { isRefusal } from "../net/http.ts";
import type { Profile } from "../net/messages.d.ts";
import { Remote } from "../net/remote.ts";
import { ReportButton } from "../report/button.tsx";
import { Matches, mergeMatches } from "../score/matches.tsx";
import { ratingHistory, ratingText } from "../score/rating.tsx";
import { Ladder, RIVALS } from "../score/rivals.tsx";
import { play } from "../shell/going.ts";
import { DeadEnd, Shell } from "../shell/shell.tsx";
import { start } from "../shell/start.tsx";
import { playerId } from "../storage/players.ts";
import { Avatar } from "../ui/avatar.tsx";
import { Button } from "../ui/button.tsx";
import { Name } from "../ui/marks.tsx";
import { Section } from "../ui/sections.tsx";
import { number } from "../words/formats.ts";
import { explain } from "../words/refusals.ts";
import { Ratings } from "./ratings.tsx";
import "./profile.css";

const remote = new Remote(() => fetchProfile({ id: pageId() }));

function Page() {
  const { value: profile, error } = remote;
  const isOwn = pageId() === playerId.value;
  // It is the only way to `/player` in the header, so it stays whatever the server says.
  const manage = isOwn && (
    <Button icon={UserRoundCog} href="/player">{t`Your name and devices`}</Button>
  );
  if (isRefusal(error, "no_such_player", "not_found")) {
    const detail = t`The link may be mistyped or cut short, or its player may have asked to be forgotten.`;
    return (
      <DeadEnd title={t`There is no such player`} detail={detail}>
        {manage}
      </DeadEnd>
    );
  }
  if (error && !profile) {
    return (
      <DeadEnd title={t`This profile did not load`} detail={explain(error)}>
        <Button onClick={remote.reload}>{t`Try again`}</Button>
        {manage}
      </DeadEnd>
    );
  }
  return (
    <Shell title={profile?.name} place={isOwn ? "profile" : undefined} class="profile stack">
      {profile && (
        <>
          <div class="profile-head row wraps">
            <Avatar of={profile.id} />
            <div class="grow">
              <h1>
                <Name of={profile.name} />
              </h1>
              {isOwn && (
                <p class="quiet">{t`This is you, as anyone with this page's link sees you.`}</p>
              )}
            </div>
            <div class="row wraps">
              {manage || <ReportButton kind="players" id={profile.id} />}
              <Button kind="primary" icon={Play} onClick={() => play()}>{t`Play`}</Button>
            </div>
          </div>
          <Figures of={profile} />
          <Ratings values={ratingHistory(profile)} />
          <Section title={t`Recent matches from Play`}>
            <Matches
              of={mergeMatches(profile.matches)}
              first={10}
              empty={t`No match from Play has been finished yet.`}
            />
          </Section>
        </>
      )}
    </Shell>
  );
}

function Figures({ of: profile }: { of: Profile }) {
  const { rating, provisional, best_level: level, rated_matches: played } = profile;
  const listed = profile.matches.filter((match) => match.rating_change !== null);
  const [wins, count] = [listed.filter(({ place }) => place === 1).length, listed.length];
  const certainty = provisional ? t`The ? goes as it settles` : t`Everyone starts at 1000`;
  return (
    <div class="profile-figures">
      <Section class="card" title={t`Rating`}>
        <b class="figure">{ratingText(profile)}</b>
        <small class="quiet">
          {rating === null ? t`One match from Play gives one` : certainty}
        </small>
      </Section>
      <Section class="card" title={t`Rated matches`}>
        <b class="figure">{number(played)}</b>
        {count > 0 && (
          <small class="quiet">
            {count < played ? t`Won ${wins} of the last ${count}` : t`Won ${wins}`}
          </small>
        )}
      </Section>
      <Section class="card" title={t`Best bot beaten`}>
        <p>
          <b class="figure">{level ? <Name of={RIVALS[level - 1].name} /> : t`None yet`}</b>{" "}
          {level && <span class="quiet">{t`Level ${level}`}</span>}
        </p>
        <Ladder beaten={level ?? 0} />
      </Section>
    </div>
  );
}

start(<Page />);
