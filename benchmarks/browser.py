"""The client in Chromium: a frame's cost, a first visit's bytes and a replay's seeks."""

import statistics
import time
from urllib.parse import urlsplit

from playwright.sync_api import Browser, sync_playwright

from tests.browser.chromium import LAN_HOST, launch
from tests.clients import Client
from tests.servers import Server

FRAMES = 300
WARM_UP = 30

# Times the page's own handlers from outside: each diff's, and the animation frame that draws it.
STOPWATCH = """
window.costs = [];
let applied = null;
const timed = (work) => {
  const start = performance.now();
  work();
  return performance.now() - start;
};
const { set } = Object.getOwnPropertyDescriptor(WebSocket.prototype, "onmessage");
Object.defineProperty(WebSocket.prototype, "onmessage", { set(handle) {
  set.call(this, handle && ((event) => {
    const diff = typeof event.data !== "string" && new Uint8Array(event.data)[0] === 3;
    const spent = timed(() => handle(event));
    if (diff) applied = spent;
  }));
} });
const request = requestAnimationFrame;
window.requestAnimationFrame = (draw) => request((now) => {
  const drawn = timed(() => draw(now));
  if (applied !== null) costs.push([applied, drawn]);
  applied = null;
});
"""

COLLECT = """async (count) => {
  while (costs.length < count) await new Promise((resolve) => setTimeout(resolve, 250));
  return costs.slice(0, count);
}"""

# The first seek is to the end, as soon as there is a board.
SEEKS = """async () => {
  const frame = () => new Promise(requestAnimationFrame);
  while (!document.querySelector("[role=application]")) await frame();
  const slider = document.querySelector("[type=range]");
  const shown = document.querySelector("[role=timer] small");
  const last = Number(slider.max), times = [];
  for (let turn = 0; turn < 100; turn++) {
    const generation = last - (turn * 677) % last, start = performance.now();
    slider.value = generation;
    slider.dispatchEvent(new Event("input"));
    do await frame(); while (shown.textContent !== `Generation ${generation.toLocaleString("en")}`);
    times.push(performance.now() - start);
  }
  return times;
}"""

SEATED = """async () => {
  while (!document.querySelector("[data-seating=false]")) await new Promise(requestAnimationFrame);
  return Date.now();
}"""


def spread(times: list[float]) -> str:
    slow = statistics.quantiles(times, n=100, method="inclusive")[98]
    return f"median {statistics.median(times):.1f} ms, 99% {slow:.1f} ms"


def frame_cost(browser: Browser, server: Server, size: int) -> str:
    room = server.create_room(width=size, height=size, tick_ms=50)
    with browser.new_context(viewport={"width": 1440, "height": 900}) as context:
        page = context.new_page()
        page.add_init_script(STOPWATCH)
        # A player's frames are applied as they come, so the socket's handler holds all the work.
        page.goto(f"{server.url}/r/{room['id']}")
        page.wait_for_selector("[data-seating=false]")
        with Client(server, room, "binary") as host:
            host.control("random")
            host.control("start")
        costs = page.evaluate(COLLECT, WARM_UP + FRAMES)[WARM_UP:]
    with Client(server, room, "binary") as host:
        host.control("stop")
    apply, draw = (statistics.median(part) for part in zip(*costs, strict=True))
    return f"{spread([sum(cost) for cost in costs])} (apply {apply:.1f}, draw {draw:.1f})"


def showcase_cost(browser: Browser, server: Server) -> str:
    with browser.new_context(viewport={"width": 1440, "height": 900}) as context:
        page = context.new_page()
        page.add_init_script(STOPWATCH)
        page.goto(server.url)
        costs = page.evaluate(COLLECT, WARM_UP + FRAMES)[WARM_UP:]
    return spread([sum(cost) for cost in costs])


def finished_match(server: Server) -> str:
    """The replay of a default match between bots, played at five times the usual speed."""
    with Client(server, server.create_room(mode="match", tick_ms=20)) as host:
        host.control("start")
        deadline = time.monotonic() + 300
        while not host.status.get("replay") and time.monotonic() < deadline:
            host.until("status")
        return str(host.status["replay"])


def first_visit(browser: Browser, server: Server, path: str) -> str:
    with browser.new_context(viewport={"width": 1440, "height": 900}) as context:
        page, requests, sockets = context.new_page(), [], []
        context.on("request", lambda request: requests.append(request))
        page.on("websocket", lambda socket: sockets.append(socket.url))
        # As from another machine, to which a browser offers gzip and not Brotli.
        origin = server.url.replace("127.0.0.1", LAN_HOST)
        page.goto(origin + path)
        page.wait_for_selector("canvas.cells")
        if path.startswith("/r/"):  # a forecast, for its worker's code
            page.get_by_role("button", name="Start the match").click()
            page.get_by_text("Running", exact=True).wait_for()
            page.locator(".home-marker").hover(force=True)
        page.wait_for_timeout(1500)
        sizes = [request.sizes() for request in requests]
        total = sum(size["responseHeadersSize"] + size["responseBodySize"] for size in sizes)
        hosts = {urlsplit(url).netloc for url in [*sockets, *(r.url for r in requests)]}
    others = ", ".join(hosts - {urlsplit(origin).netloc}) or "none"
    return f"{total / 1000:.0f} kB in {len(sizes)} requests; other hosts: {others}"


def time_to_play(browser: Browser, server: Server, reading_ms: int) -> float:
    """Seconds from a new visitor's press of Play to their seat, with 150 ms of latency."""
    with browser.new_context(viewport={"width": 1440, "height": 900}) as context:
        page = context.new_page()
        network = context.new_cdp_session(page)
        network.send("Network.enable")
        unlimited = {"offline": False, "downloadThroughput": -1, "uploadThroughput": -1}
        network.send("Network.emulateNetworkConditions", {**unlimited, "latency": 150})
        page.goto(server.url)
        page.wait_for_timeout(reading_ms)
        pressed = page.locator(".home-play").evaluate("play => (play.click(), Date.now())")
        page.wait_for_url("**/r/*", wait_until="commit")
        return float(page.evaluate(SEATED) - pressed) / 1000


def main() -> None:
    with Server() as server, sync_playwright() as playwright:
        browser = launch(playwright)
        print(f"Chromium {browser.version}, 1440×900, no GPU")
        print(f"A frame of a running soup, over {FRAMES} frames: decode, step, checksum, count,")
        print("and all canvas and panel script. Not the browser's later layout and compositing.")
        for size, target in ((128, 2), (1024, 10)):
            print(f"  {size}×{size}: {frame_cost(browser, server, size)}; target {target} ms")
        print(f"  the home page's match: {showcase_cost(browser, server)}; target 2 ms")

        replay = f"/replay/{finished_match(server)}"
        match = f"/r/{server.create_room(mode='match')['id']}"
        page = browser.new_page(viewport={"width": 1440, "height": 900})
        page.goto(server.url + replay, wait_until="commit")
        first, *rest = page.evaluate(SEEKS)
        page.close()
        print("A seek in a default match, from the input to its frame drawn; target 200 ms")
        print("  (the page first spends up to 300 ms on keyframes, which is not counted)")
        print(f"  to the end as the page opens {first:.0f} ms, worst of 99 more {max(rest):.0f} ms")

        print("From Play to a seat, for a new visitor at 150 ms of latency; target 1.2 s")
        for reading_ms in (0, 2000):
            times = [time_to_play(browser, server, reading_ms) for _ in range(5)]
            print(
                f"  pressed {reading_ms} ms after the page loads: {statistics.median(times):.2f} s"
            )

        print("A cold first visit: HTTP headers and bodies, not the socket; target 140 kB")
        print("  (the home page has none, since it also fetches a match's files ahead)")
        for name, path in (("home", "/"), ("match", match), ("replay", replay)):
            print(f"  {name}: {first_visit(browser, server, path)}")


if __name__ == "__main__":
    main()
