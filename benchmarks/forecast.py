"""How far the forecast trails a moving pointer, with Chromium's CPU four times slower."""

import statistics

from playwright.sync_api import Browser, Route, sync_playwright

from benchmarks.browser import spread
from tests.browser.chromium import launch
from tests.clients import Client
from tests.servers import Server

SLOWDOWN = 4
SECONDS = 20
BUSY_FROM = 300  # the generation by which the bots have filled the board

# DevTools slows only the page's own thread. So the worker spins after each trial, until it has
# taken as long as it would on the slower CPU, and says how long that was.
SLOW_WORKER = """
let askedAt = 0;
addEventListener("message", () => { askedAt = performance.now(); });
const answer = postMessage.bind(self);
self.postMessage = (outcome, options) => {
  const took = SLOWDOWN * (performance.now() - askedAt);
  while (performance.now() < askedAt + took);
  answer({ ...outcome, took }, options);
};
"""

# The pointer circles inside the home, and moves at every frame. A move's lag ends with the frame
# that draws the first forecast which was asked for after it.
SWEEP = """async (seconds) => {
  const [lags, trials, frames, moves] = [[], [], [], []];
  const board = document.querySelector("[role=application]");
  const dots = document.querySelector("canvas.forecast");
  const home = document.querySelector(".home-marker").getBoundingClientRect();
  const [asked, answered] = [[], []];
  const note = ({ data }) => {
    trials.push(data.took);
    answered.push(...(asked.shift() ?? []));
  };
  const { postMessage } = Worker.prototype;
  Worker.prototype.postMessage = function (question) {
    asked.push(moves.splice(0));
    this.addEventListener("message", note);
    postMessage.call(this, question);
  };
  const context = dots.getContext("2d");
  context.clearRect = (...area) => {
    CanvasRenderingContext2D.prototype.clearRect.apply(context, area);
    const drawn = answered.splice(0);
    // A task that is queued now runs once this frame has been painted.
    setTimeout(() => lags.push(...drawn.map((moved) => performance.now() - moved)));
  };
  for (let last = performance.now(), end = last + 1000 * seconds; last < end; ) {
    await new Promise(requestAnimationFrame);
    const now = performance.now();
    frames.push(now - last);
    moves.push(now);
    board.dispatchEvent(new PointerEvent("pointermove", {
      pointerType: "mouse",
      clientX: home.left + home.width * (0.5 + 0.45 * Math.cos(now / 150)),
      clientY: home.top + home.height * (0.5 + 0.45 * Math.sin(now / 150)),
    }));
    last = now;
  }
  return { lags, trials, frames };
}"""


def measure(browser: Browser, server: Server, slowdown: int) -> str:
    def slow_worker(route: Route) -> None:
        source = server.http.get(route.request.url).text
        body = SLOW_WORKER.replace("SLOWDOWN", str(slowdown)) + source
        route.fulfill(body=body, content_type="text/javascript")

    room = server.create_room(mode="match", team_size=8, generations=900, seed=1)
    with Client(server, room, "binary") as host:
        host.control("start")
        while host.until("status")["generation"] < BUSY_FROM:
            pass
    with browser.new_context(viewport={"width": 1440, "height": 900}) as context:
        context.route("**/worker-*.js", slow_worker)
        page = context.new_page()
        page.goto(f"{server.url}/r/{room['id']}")
        page.wait_for_selector("[data-seating=false] .home-marker")
        context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": slowdown})
        found = page.evaluate(SWEEP, SECONDS)
    return (
        f"{room['width']}×{room['height']}, {slowdown}× slower: lag {spread(found['lags'])}; "
        f"{len(found['trials']) / SECONDS:.0f} forecasts and {len(found['frames']) / SECONDS:.0f} "
        f"frames a second; the worker's median {statistics.median(found['trials']):.0f} ms"
    )


def main() -> None:
    with Server() as server, sync_playwright() as playwright:
        browser = launch(playwright)
        print(f"Chromium {browser.version}, 1440×900, no GPU, 32 seats, {SECONDS} s each")
        print("Lag is from a move of the pointer until a forecast at least as new is painted.")
        for slowdown in (SLOWDOWN, 1):
            print(f"  {measure(browser, server, slowdown)}", flush=True)


if __name__ == "__main__":
    main()
