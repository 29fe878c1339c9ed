// @vitest-environment happy-dom

import { render } from "preact";
import { expect, test, vi } from "vitest";
import { Check, Select } from "../../client/ui/fields.tsx";

test("a choice that is not taken up goes back to the true value", async () => {
  const refuse = async () => null;
  const choices = [
    ["1", "One"],
    ["2", "Two"],
  ] as const;
  render(
    <>
      <Select label="Count" choices={choices} value="1" onValue={refuse} />
      <Check checked={false} onValue={refuse}>
        On
      </Check>
    </>,
    document.body,
  );
  const [select, box] = document.querySelectorAll("select, input");
  select.value = "2";
  select.dispatchEvent(new Event("change"));
  box.click();
  expect([select.value, box.checked]).toEqual(["2", true]);
  await vi.waitFor(() => expect([select.value, box.checked]).toEqual(["1", false]));
});
