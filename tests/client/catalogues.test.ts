// @vitest-environment node

import { expect, test } from "vitest";
import { catalogueScript, compileCatalogues } from "../../client/build/catalogues.ts";

test("English comes parsed, and with none of the server's sentences", {
  timeout: 60_000,
}, async () => {
  const english = JSON.stringify((await compileCatalogues()).get("en").messages);
  expect(english).toContain('["Show all ",["count"]]');
  expect(english).not.toContain("A shape has at most");
});

test("a page's script has its own messages and the server's, and no other page's", () => {
  const all = { own: ["Mine"], other: ["Theirs"], "No {thing}.": ["A template"] };
  const sentences = { "No {thing}.": "A template" };
  const script = catalogueScript({ messages: all, sentences }, "say(`own`)");
  expect(script).toBe('self.catalogue={"messages":{"own":["Mine"],"No {thing}.":["A template"]}}');
});
