import { signal } from "@preact/signals";
import { useMemo } from "preact/hooks";
import { Board } from "../board/board.tsx";
import { Guides, lookOf } from "./guides.tsx";
import { Run } from "./run.ts";
import type { Answer, Task } from "./task.ts";

interface PictureProps {
  task: Task;
  answer?: Answer;
  generation?: number;
  /** With none, it is only decoration. */
  label?: string;
}

/** A still of an answer on its puzzle, as wide as its holder. */
export function PuzzlePicture({ task, answer, generation = 0, label }: PictureProps) {
  const run = useMemo(() => new Run(task, answer ?? []), [task, answer]);
  const scene = useMemo(() => signal({ board: run.at(generation) }), [run, generation]);
  return (
    <div style={{ display: "grid", aspectRatio: `${task.width} / ${task.height}` }}>
      <Board scene={scene} look={lookOf(task)} label={label}>
        <Guides run={run} generation={generation} />
      </Board>
    </div>
  );
}
