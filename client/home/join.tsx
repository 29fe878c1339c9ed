import { t } from "@lingui/core/macro";
import { useSignal } from "@preact/signals";
import { classPath, parseRoomAddress, roomPath } from "../net/addresses.ts";
import { findRoom, followCode } from "../net/api.ts";
import { sitDown } from "../net/classes.ts";
import { go } from "../shell/going.ts";
import { deviceWord } from "../storage/players.ts";
import { handOver } from "../storage/pupils.ts";
import { Button } from "../ui/button.tsx";
import { Field, Form } from "../ui/fields.tsx";

const CLASS_ID = /class-[0-9a-f]{20}/;
/** It has a letter or a digit, and is too short for an id. The server reads past all the rest. */
const MAY_BE_CODE = /^(?=.*[\p{L}\p{N}])[^/]{1,19}$/u;

const PUPILS_CODE = 9;

/** Takes a room's or a class's short code, its link or its id, or a pupil's own code. */
export function Join() {
  const typed = useSignal("");
  return (
    <Form action={async () => go(await pathOf(typed.value.trim()))}>
      <div class="row">
        <Field
          class="grow"
          label={t`Got a code or a link?`}
          placeholder="BKT 4MX"
          required
          autocapitalize="characters"
          spellcheck={false}
          translate={false}
          value={typed}
          onValue={(text) => (typed.value = text)}
        />
        <Button type="submit">{t`Join`}</Button>
      </div>
    </Form>
  );
}

async function pathOf(text: string) {
  const classId = text.toLowerCase().replace(/\s/g, "").match(CLASS_ID)?.[0];
  if (classId) return classPath(classId);
  if (
    MAY_BE_CODE.test(text) &&
    text.match(/[\p{Lu}\p{Ll}\p{Lo}\p{Nd}]/gu)?.length === PUPILS_CODE
  ) {
    const sitting = await sitDown(text, deviceWord());
    handOver(sitting);
    return classPath(sitting.class_id);
  }
  if (MAY_BE_CODE.test(text)) return (await followCode(text, deviceWord())).path;
  const room = parseRoomAddress(text);
  if (!room) throw new Error(t`That is not the whole of a room's or a class's code, link or id.`);
  await findRoom(room.id);
  return roomPath(room.id, room.way);
}
