// For the back of the room: no controls, and everything sized by the screen.

import { t } from "@lingui/core/macro";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { roomPath } from "../net/addresses.ts";
import type { MatchRoom } from "../net/messages.d.ts";
import { phaseText } from "../room/announcer.ts";
import { Frame } from "../room/frame.tsx";
import { Trouble } from "../room/prompts.tsx";
import type { Room } from "../room/room.ts";
import { WayIn } from "../room/way-in.tsx";
import { Name } from "../ui/marks.tsx";
import { Qr, sharedLink } from "../ui/sharing.tsx";
import { Podium } from "./cup.tsx";
import { Series } from "./series.tsx";
import { Summary } from "./summary.tsx";
import { Teams } from "./teams.tsx";
import "./projector.css";

const [SHRINK, SMALLEST] = [0.93, 0.4];

interface ProjectorProps {
  room: Room;
  clock: ComponentChildren;
  scores: ComponentChildren;
  /** It stands under the board. */
  caption?: ComponentChildren;
  /** The `Stage`. */
  children: ComponentChildren;
}

export function Projector({ room, clock, scores, caption, children }: ProjectorProps) {
  const series = room.isMatch && <Series room={room as Room<MatchRoom>} />;
  const [isLobby, { cup }] = [room.phase === "lobby", room.status];
  if (cup?.finished && cup.standings.length) {
    return (
      <Frame room={room} class="projector ceremony">
        <Fitted class="winners">
          <h2>{t`The cup is decided`}</h2>
          <Podium cup={cup} />
        </Fitted>
        <Fitted class="aside">{series}</Fitted>
        <Trouble room={room} />
      </Frame>
    );
  }
  return (
    <Frame room={room} class={isLobby ? "projector gathering" : "projector playing"}>
      {isLobby ? (
        <>
          <HowToJoin room={room} />
          <Fitted class="wall">
            <Summary room={room} />
            <Teams room={room} />
            {series}
          </Fitted>
        </>
      ) : (
        <>
          <Fitted class="ranking">
            <div class="big-clock">
              {clock}
              <p class="phase">{phaseText(room)}</p>
              {room.phase === "finished" && room.status.host_gone && (
                <p>{t`The host is away, so any player can start.`}</p>
              )}
            </div>
            {scores}
          </Fitted>
          {children}
          {caption && <Fitted class="caption">{caption}</Fitted>}
          <Fitted class="aside">
            <HowToJoin room={room} />
            {series}
          </Fitted>
        </>
      )}
      <Trouble room={room} />
    </Frame>
  );
}

function HowToJoin({ room }: { room: Room }) {
  const link = sharedLink(roomPath(room.id));
  return (
    <section class="join-banner" aria-label={t`How to join`}>
      <div class="grow">
        <WayIn room={room} />
        <small class="quiet">{link && <Name of={link} />}</small>
      </div>
      {link && <Qr link={link} label={t`QR code: scan to play`} />}
    </section>
  );
}

/** Nobody scrolls a projector, so this shrinks all that it holds until none of it is cut off. */
function Fitted({ class: name, children }: { class: string; children: ComponentChildren }) {
  const element = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const box = element.current as HTMLElement;
    function fit() {
      for (let scale = 1; scale > SMALLEST; scale *= SHRINK) {
        box.style.setProperty("--fit", String(scale));
        if (box.scrollHeight <= box.clientHeight && box.scrollWidth <= box.clientWidth) break;
      }
    }
    let frame = 0;
    function refit() {
      cancelAnimationFrame(frame);
      frame = requestAnimationFrame(fit);
    }
    const [resizes, changes] = [new ResizeObserver(refit), new MutationObserver(refit)];
    for (const each of [box, ...box.children]) resizes.observe(each);
    changes.observe(box, { subtree: true, childList: true });
    return () => {
      for (const observer of [resizes, changes]) observer.disconnect();
      cancelAnimationFrame(frame);
    };
  }, []);
  return (
    <div ref={element} class={`fitted ${name}`}>
      <div class="stack">{children}</div>
    </div>
  );
}
