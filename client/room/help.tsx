// The room's rule in words and moving pictures, and its keys. It loads when it is first opened.

import { t } from "@lingui/core/macro";
import { useMemo } from "preact/hooks";
import { Demo } from "../board/demo.tsx";
import { BOARD_KEYS } from "../board/input.ts";
import { createBoard, setCell } from "../life/board.ts";
import { LIFE } from "../life/lifelike.ts";
import type { Rule } from "../life/step.ts";
import { hillsText } from "../score/scoring.ts";
import { KeyList } from "../ui/actions.tsx";
import { Dialog } from "../ui/dialog.tsx";
import { RULES } from "../words/game.ts";
import { livingText, MEETING, rulestringText } from "../words/rulestrings.ts";
import type { RoomDialog } from "./dialogs.tsx";

/** Its rows, with a species for each live cell, and where its corner is. */
type Piece = [shape: string, left: number, top: number];

interface SceneProps {
  title: string;
  rule: Rule;
  side: number;
  pieces: Piece[];
  generations: number;
  ms: number;
  children: string;
}

const MEETINGS: Record<Rule, string> = {
  classic: "111 ... 222",
  fair: "111 ... 222",
  predator: "111 .22 .22",
  quadlife: "... 123 ...",
};
const RELIGHTING: Piece[] = [
  [".11. 1..1 .11.", 10, 10],
  ["11 11", 10, 14],
];
const WALL = [3, 7, 11, 15, 19].map((top): Piece => ["11 11", 14, top]);

function Scene({ title, rule, side, pieces, generations, ms, children }: SceneProps) {
  const board = useMemo(() => {
    const drawn = createBoard(side, side);
    for (const [shape, left, top] of pieces) {
      for (const [y, row] of shape.split(" ").entries()) {
        for (const [x, mark] of [...row].entries())
          setCell(drawn, left + x, top + y, Number(mark) || 0);
      }
    }
    return drawn;
  }, [rule]);
  return (
    <li class="scene">
      <Demo
        board={board}
        rule={rule}
        generations={generations}
        generationMs={ms}
        look={side > 8 ? "ground" : "bare"}
      />
      <p>
        <b>{title}</b> {children}
      </p>
    </li>
  );
}

export function Help({ room, onClose }: RoomDialog) {
  const [{ rule, rulestring }, { hasHills }] = [room.settings, room.scoring];
  const { name, living, meeting } = RULES[rule];
  const isLife = rulestring === LIFE;
  return (
    <Dialog title={t`How it works`} class="help" onClose={onClose}>
      {room.isMatch && (
        <p>
          <b>
            {hasHills
              ? t`Have the highest score when the clock runs out.`
              : t`Hold the most ground when the clock runs out.`}
          </b>{" "}
          {t`Place shapes near your home or your ground, and they live on by themselves. A shape costs its cells plus a growth charge for each separate piece, and calm library patterns pay less. A repeat costs extra. You never pay more than is shown. Dots forecast the ground that it would win, and red ones what you would lose.`}
        </p>
      )}
      {hasHills && (
        <p>
          <b>{t`Hills pay.`}</b> {hillsText()}{" "}
          {t`A tie pays nobody. A flag shows who holds its hill, and what it has paid them. The forecast's figure counts hills too.`}
        </p>
      )}
      {room.scene.board.rock && (
        <p>
          <b>{t`Nothing lives on the grey rock.`}</b>{" "}
          {t`The cells of a shape that lie on it turn red, and do not land.`}
        </p>
      )}
      {room.hasTeams && (
        <p>
          <b>{t`Your team shares its colour, its ground and its result.`}</b>{" "}
          {t`Your energy is your own. A dotted ring is where a teammate aims, a solid ring is where they placed, and a double ring is a ping. A right click pings too.`}
        </p>
      )}
      {!isLife && (
        <p>
          <b>{rulestringText(rulestring)}.</b> {livingText(rulestring, rule === "quadlife")}{" "}
          {MEETING[rule] ?? meeting}
        </p>
      )}
      <ul class="columns" hidden={!isLife}>
        <Scene
          title={t`Cells live by their eight neighbours.`}
          rule={rule}
          side={8}
          pieces={[[".1. ..1 111", 2, 2]]}
          generations={32}
          ms={320}
        >
          {living}
        </Scene>
        <Scene
          title={t`They paint the ground.`}
          rule={rule}
          side={24}
          pieces={[[".33 33. .3.", 10, 10]]}
          generations={60}
          ms={80}
        >
          {t`It keeps their colour until another species lives there. What leaves by one edge comes back by the other.`}
        </Scene>
        <Scene
          title={t`The ${name} rule.`}
          rule={rule}
          side={7}
          pieces={[[MEETINGS[rule], 2, 2]]}
          generations={2}
          ms={960}
        >
          {meeting}
        </Scene>
        {room.isMatch && (
          <>
            <Scene
              title={t`Relight your debris.`}
              rule={rule}
              side={24}
              pieces={RELIGHTING}
              generations={45}
              ms={160}
            >
              {t`Still cells paint nothing more. A block beside them can set them off again, for less than a new explosion. Most spots fizzle, so watch the forecast.`}
            </Scene>
            <Scene
              title={t`Build a wall.`}
              rule={rule}
              side={24}
              pieces={[["2..2. ....2 2...2 .2222", 2, 10], ...WALL]}
              generations={50}
              ms={80}
            >
              {t`A rival's ship or explosion breaks up on a row of blocks. Sketched with two empty cells between the blocks, a wall is priced as one piece.`}
            </Scene>
          </>
        )}
      </ul>
      <h3>{t`Keys and gestures`}</h3>
      <p>
        {t`By touch, tap the board or drag on it or on the pad, and then press Place. The wheel or a pinch zooms. A right-drag, a drag with Space held or two fingers pan. Paste or drop any pattern to pick it up.`}
      </p>
      <KeyList others={BOARD_KEYS} />
    </Dialog>
  );
}
