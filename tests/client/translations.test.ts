// @vitest-environment node

import { readdirSync, readFileSync } from "node:fs";
import { parseSync, traverse } from "@babel/core";
import { getCatalogs } from "@lingui/cli/api";
import { getConfig } from "@lingui/conf";
import { compileMessageOrThrow } from "@lingui/message-utils/compileMessage";
import { expect, test } from "vitest";

const config = getConfig();
const [catalogue] = await getCatalogs(config);
const english = await catalogue.read("en");

test.each(config.locales.filter((each) => each !== "en"))(
  "%s has every sentence, with the same figures and tags",
  async (locale) => {
    const translated = await catalogue.read(locale);
    const faults = Object.entries(english).flatMap(([id, { translation: source }]) => {
      const text = translated[id]?.translation ?? "";
      const [ours, theirs] = [source, text].map(namesIn);
      return text && ours === theirs ? [] : `${source} → ${text}`;
    });
    expect(faults).toEqual([]);
  },
);

function namesIn(text) {
  const names = new Set(text.match(/<\/?\d+\/?>/g));
  const walk = (parts) => {
    for (const part of [parts].flat(1).filter(Array.isArray)) {
      names.add(part[0]);
      if (typeof part[2] === "object") Object.values(part[2]).forEach(walk);
    }
  };
  walk(compileMessageOrThrow(text));
  return [...names].sort().join();
}

const SHOWN =
  /^(label|title|aria-label|placeholder|alt|detail|yes|caption|note|hint|text|message)$/;
const ANY_LANGUAGE = /^\W*(Multilife|[A-Z\d/ ]+|[bo$\d]+!)\W*$/;

/** Words that stand in an element, or are given to something that shows them. */
function bareWordsIn(code) {
  const found = [];
  const note = (text) =>
    /\p{L}{2}/u.test(text) && !ANY_LANGUAGE.test(text) && found.push(text.trim());
  function look(path, text) {
    const isMarked = (each) =>
      each.isTaggedTemplateExpression() ||
      each.node.openingElement?.name.name === "Trans" ||
      ["t", "msg", "plural", "select", "selectOrdinal"].includes(each.node.callee?.name);
    if (path.findParent(isMarked)) return;
    let at = path;
    while (
      at.key !== "test" &&
      (at.parentPath.isConditionalExpression() ||
        at.parentPath.isLogicalExpression() ||
        at.parentPath.isJSXExpressionContainer())
    )
      at = at.parentPath;
    const { parent } = at;
    const name = parent.name?.name ?? (at.key === "value" && parent.key?.name);
    const isSaid = ["toast", "announce"].includes(parent.callee?.name);
    if (at.listKey === "children" || isSaid || (name && SHOWN.test(name))) note(text);
  }
  const options = { filename: "any.tsx", parserOpts: { plugins: ["typescript", "jsx"] } };
  traverse(parseSync(code, options), {
    JSXText: (path) => look(path, path.node.value),
    StringLiteral: (path) => look(path, path.node.value),
    TemplateLiteral: (path) => look(path, path.node.quasis.map((each) => each.value.raw).join(" ")),
  });
  return found;
}

test("no sentence stands outside the catalogue", { timeout: 60_000 }, () => {
  const planted = 'toast(ok ? "Saved" : t`No`); <a title={`Go`} class="link">Home</a>';
  expect(bareWordsIn(planted)).toEqual(["Saved", "Go", "Home"]);
  const files = readdirSync("client", { recursive: true }).filter((file) =>
    /^(?!build).*(?<!\.d)\.tsx?$/.test(file),
  );
  const found = files.flatMap((file) =>
    bareWordsIn(readFileSync(`client/${file}`, "utf8")).map((text) => `${file}: ${text}`),
  );
  expect(found).toEqual([]);
});
