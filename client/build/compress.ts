import { promisify } from "node:util";
import { brotliCompress, gzip } from "node:zlib";
import type { Plugin } from "vite";

/** Puts a `.gz` and a `.br` beside each file of text, so that the server never compresses one. */
export function compress(): Plugin {
  const packers = {
    gz: (text: string) => promisify(gzip)(text, { level: 9 }),
    br: promisify(brotliCompress),
  };
  return {
    name: "compress",
    generateBundle: {
      order: "post",
      async handler(_, bundle) {
        const texts = Object.values(bundle).filter(
          ({ fileName }) => !/\.(woff2|png)$/.test(fileName),
        );
        const jobs = texts.flatMap((file) =>
          Object.entries(packers).map(async ([suffix, pack]) => {
            const text = file.type === "chunk" ? file.code : Buffer.from(file.source).toString();
            const fileName = `${file.fileName}.${suffix}`;
            this.emitFile({ type: "asset", fileName, source: await pack(text) });
          }),
        );
        await Promise.all(jobs);
      },
    },
  };
}
