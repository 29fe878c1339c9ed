// Each `FOLDER/NAME.page.tsx` is a page. This writes its HTML in each language, as
// `pages/LANGUAGE/NAME.html`, naming all its files so that none waits for another to arrive.

import { readdirSync, readFileSync } from "node:fs";
import type { Connect, Plugin, Rolldown, ViteDevServer } from "vite";
import { UNSTARTED } from "../words/unstarted.ts";
import { catalogueScript, compileCatalogues, PSEUDO } from "./catalogues.ts";

const SERVER = process.env.MULTILIFE_DEV_SERVER ?? "";

/** The page that a visitor will soon want, whose files this one fetches while they read. */
const NEXT: Record<string, string> = { home: "match", puzzles: "puzzle" };
/** The other pages are reached by links that are meant for a few people. */
const INDEXED = ["home", "puzzles"];

/** On an iPhone, a `standalone` app would have storage of its own, without the browser's player. */
const MANIFEST = {
  name: "Multilife",
  id: "/",
  start_url: "/",
  scope: "/",
  display: "minimal-ui",
  background_color: "#232b44",
  theme_color: "#232b44",
};

const SOURCES: Record<string, string> = Object.fromEntries(
  readdirSync("client", { recursive: true, encoding: "utf8" }).flatMap((path) => {
    const name = path.match(/(\w+)\.page\.tsx$/)?.[1];
    return name ? [[name, path.replaceAll("\\", "/")]] : [];
  }),
);

export function pages(): Plugin {
  return {
    name: "pages",
    config: () => ({
      build: { rolldownOptions: { input: SOURCES } },
      optimizeDeps: { entries: Object.values(SOURCES) },
      server: { proxy: { "^/(api|ws)/": { target: SERVER, ws: true } } },
    }),

    configureServer(vite) {
      vite.middlewares.use(fromSource(vite));
    },

    generateBundle: {
      order: "post",
      async handler(_, bundle) {
        const emit = (name: string, source: string | Uint8Array) =>
          this.getFileName(this.emitFile({ type: "asset", name, source }));
        const boot = emit("boot.js", read("shell/boot.js"));
        const logo = emit("logo.svg", read("shell/logo.svg"));
        const icons = [192, 512].map((side) => ({
          src: `/static/${emit(`icon-${side}.png`, readFileSync(`client/shell/icon-${side}.png`))}`,
          sizes: `${side}x${side}`,
          type: "image/png",
          purpose: "any maskable",
        }));
        const manifest = emit("app.webmanifest", JSON.stringify({ ...MANIFEST, icons }));
        const forHomeScreen = [
          `<link rel="manifest" href="/static/${manifest}">`,
          `<link rel="apple-touch-icon" href="${icons[0].src}">`,
        ];
        const catalogues = await compileCatalogues();
        const languages = [...catalogues.keys()].filter((each) => each !== PSEUDO).join(" ");
        for (const [language, catalogue] of catalogues) {
          const { sentences } = catalogue;
          const fileName = `pages/${language}/sentences.json`;
          this.emitFile({ type: "asset", fileName, source: JSON.stringify(sentences) });
          const wordsOf = (name: string) => {
            const page = codeOf(chunksOf(name, bundle, true));
            return `/static/${emit(`${language}.js`, catalogueScript(catalogue, page))}`;
          };
          for (const page of Object.keys(SOURCES)) {
            const files = [...tagsOf(page, bundle, wordsOf), ...forHomeScreen].join("\n    ");
            const source = html({ page, language, languages, boot, logo, files }, sentences);
            this.emitFile({ type: "asset", fileName: `pages/${language}/${page}.html`, source });
          }
        }
      },
    },
  };
}

function tagsOf(
  page: string,
  bundle: Rolldown.OutputBundle,
  wordsOf: (page: string) => string,
): string[] {
  const { scripts, sheets, assets } = filesOf(page, bundle);
  const [entry, ...imports] = scripts;
  const fonts = assets.filter((file) => file.includes("latin-wght"));
  const next = NEXT[page] && filesOf(NEXT[page], bundle);
  const later = next ? [wordsOf(NEXT[page]), ...next.scripts, ...next.sheets] : [];
  return [
    `<script defer src="${wordsOf(page)}"></script>`,
    `<script type="module" src="${entry}"></script>`,
    ...imports.map((file) => `<link rel="modulepreload" href="${file}">`),
    ...sheets.map((file) => `<link rel="stylesheet" href="${file}">`),
    ...fonts.map((file) => `<link rel="preload" as="font" crossorigin href="${file}">`),
    `<meta name="next-files" content="${later.join(" ")}">`,
  ];
}

const chunksIn = (bundle: Rolldown.OutputBundle) =>
  Object.values(bundle).filter((file) => file.type === "chunk");
const codeOf = (chunks: Rolldown.OutputChunk[]) => chunks.map(({ code }) => code).join();

/** A page's script, and all that it imports from the start or, if `ever`, at any time. */
function chunksOf(page: string, bundle: Rolldown.OutputBundle, ever = false) {
  const chunks = chunksIn(bundle);
  const needed = new Set(chunks.filter(({ isEntry, name }) => isEntry && name === page));
  for (const { imports, dynamicImports } of needed) {
    const names = ever ? [...imports, ...dynamicImports] : imports;
    for (const chunk of chunks) if (names.includes(chunk.fileName)) needed.add(chunk);
  }
  return [...needed];
}

function filesOf(page: string, bundle: Rolldown.OutputBundle) {
  const needed = chunksOf(page, bundle);
  const all = (of: (chunk: Rolldown.OutputChunk) => Iterable<string> | undefined) =>
    needed.flatMap((chunk) => [...(of(chunk) ?? [])]).map((file) => `/static/${file}`);
  return {
    scripts: all(({ fileName }) => [fileName]),
    sheets: all(({ viteMetadata }) => viteMetadata?.importedCss).reverse(),
    assets: all(({ viteMetadata }) => viteMetadata?.importedAssets),
  };
}

/** Under `scripts/dev` the server still picks the page, and Vite then serves it from its source. */
function fromSource(vite: ViteDevServer): Connect.NextHandleFunction {
  return async ({ url = "/", headers }, response, next) => {
    if (!headers.accept?.includes("text/html") || /^\/(api|static)\//.test(url)) return next();
    const built = await fetch(SERVER + url, { redirect: "manual" }).catch(next);
    if (!built) return;
    const location = built.headers.get("location");
    if (location) return response.writeHead(built.status, { location }).end();
    const page = (await built.text()).match(/data-page="(\w+)"/)?.[1];
    if (!page) return next();
    const files = ["@vite/client", SOURCES[page]]
      .map((file) => `<script type="module" src="${vite.config.base}${file}"></script>`)
      .join("");
    response.writeHead(built.status, { "content-type": "text/html" });
    response.end(
      html({
        page,
        language: "en",
        languages: "en",
        boot: "shell/boot.js",
        logo: "shell/logo.svg",
        files,
      }),
    );
  };
}

type Parts = Record<"page" | "language" | "languages" | "boot" | "logo" | "files", string>;

function html(parts: Parts, sentences: Record<string, string> = {}): string {
  const { page, boot, logo } = parts;
  const words = Object.entries(UNSTARTED).map(([name, { id }]) => [
    name,
    (sentences[id] ?? id).replace(/[&<"]/g, (mark) => `&#${mark.charCodeAt(0)};`),
  ]);
  const filled: Record<string, string> = {
    ...Object.fromEntries(words),
    ...parts,
    boot: `/static/${boot}`,
    logo: `/static/${logo}`,
    robots: INDEXED.includes(page) ? "all" : "noindex",
  };
  return read("shell/page.html").replace(/\{(\w+)\}/g, (_, name) => filled[name]);
}

const read = (path: string) => readFileSync(`client/${path}`, "utf8");
