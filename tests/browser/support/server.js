// A static host for a built site, on a free local port and under a sub-path.
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { basename, extname, join } from "node:path";
import { gzipSync } from "node:zlib";

const TYPES = {
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".wasm": "application/wasm",
  ".svg": "image/svg+xml",
  ".png": "image/png",
  ".webmanifest": "application/manifest+json",
};
const PATH = "/games/spellwright/";

// Set `folder` on the result to deploy another build.
export async function serve({ folder = "dist", cacheControl = "max-age=600", gzip = false } = {}) {
  const packed = new Map();
  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url ?? "", "http://localhost");
    const file = join(site.folder, pathname === PATH ? "index.html" : basename(pathname));
    let body = pathname.startsWith(PATH) ? await readFile(file).catch(() => null) : null;
    if (!body) return response.writeHead(404).end();
    if (gzip) body = packed.get(file) ?? packed.set(file, gzipSync(body, { level: 9 })).get(file);
    const headers = { "Content-Type": TYPES[extname(file)], "Cache-Control": cacheControl };
    response.writeHead(200, gzip ? { ...headers, "Content-Encoding": "gzip" } : headers).end(body);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  const site = {
    folder,
    url: `http://127.0.0.1:${port}${PATH}`,
    stop: () => new Promise((closed) => server.close(closed).closeAllConnections()),
  };
  return site;
}
