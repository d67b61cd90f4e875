"""In the browser: the tables of lands, the large links, and memory over a long sitting."""

import re
from collections.abc import Iterator
from pathlib import Path
from statistics import median

from playwright.sync_api import Page, sync_playwright

from bench.cases import LARGE, TOO_LARGE
from bench.host import hosted
from bench.page_load import renderers
from bench.presets import DRAWING, LAND_TABLES
from bench.timing import Row, duration, verdict
from tests.browsers import chromium

# `timed` does something, waits for the engine's answer, and stops the clock once that has been painted.
PROBE = """
window.timed = async act => {
  if (window.pause) await new Promise(done => setTimeout(done, pause));
  const start = performance.now(), body = document.body;
  await new Promise(done => {
    const watch = new MutationObserver(() => { if (body.dataset.state == 'ready') { watch.disconnect(); done(); } });
    watch.observe(body, {attributeFilter: ['data-state']});
    act();
  });
  await new Promise(done => requestAnimationFrame(() => setTimeout(done)));
  return (performance.now() - start) / 1000;
};
window.solved = async () => {
  while (document.querySelector('main progress:not([data-behind] *)')) await new Promise(requestAnimationFrame);
};
window.play = async (ids, moves) => {
  const times = [];
  for (let turn = 0; times.length < moves; turn++) {
    await solved();
    const button = document.querySelector(`#${ids[turn % ids.length]}:not([aria-disabled])`);
    if (button) times.push(await timed(() => button.click()));
  }
  return times;
};
window.edit = async keystrokes => {
  const times = [], box = document.getElementById('field-cards'), list = box.value;
  box.focus();
  for (let key = 1; key <= keystrokes; key++) {
    box.value = list.replace(/\\d+/, count => Number(count) + key);
    times.push(await timed(() => box.dispatchEvent(new Event('input', {bubbles: true}))));
  }
  return times;
};
window.fill = async link => {
  const start = performance.now(), first = await visit(link);
  await solved();
  return [first, (performance.now() - start) / 1000];
};
window.visit = link => timed(() => { history.pushState(null, '', link); onpopstate(); });
"""


def memory(page: Page) -> str:
    """After a collection: the resident size of the browser's renderers, worker included, and the DOM's nodes."""
    session = page.context.new_cdp_session(page)
    session.send("HeapProfiler.collectGarbage")
    statuses = (Path(f"/proc/{pid}/status").read_text() for pid in renderers(page.context))
    resident = max(int(re.findall(r"VmRSS:\s+(\d+)", status)[0]) for status in statuses)
    return f"{resident / 1000:.0f} MB, {session.send('Memory.getDOMCounters')['nodes']:,} nodes"


def land_tables(page: Page) -> Iterator[Row]:
    """Each run asks for another turn, so that none is answered from the last."""
    yield "How many lands? 99 cards, 12 rows", "First rows", "Every row, and the fewest", "Under 2 s"
    for name, link in LAND_TABLES.items():
        runs = [page.evaluate("link => fill(link)", f"{link}&turn={turn}") for turn in range(3, 8)]
        first, last = map(median, zip(*runs, strict=True))
        yield name, duration(first), duration(last), verdict(last < 2)


def rows() -> Iterator[Row]:
    with hosted() as host, sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=chromium()).new_page()
        page.add_init_script(PROBE)
        page.on("console", lambda line: print("FAULT", line.text) if line.type == "error" else None)
        page.goto(f"{host.address}site/index.html")
        page.wait_for_selector("[data-state=ready]")
        yield "Moves", "Memory"
        for moves in range(500, 2501, 500):
            page.evaluate("ids => play(ids, 500)", DRAWING)
            yield f"{moves:,}", memory(page)
        yield from land_tables(page)
        yield "Link", "Chromium"
        for name, link in (LARGE | TOO_LARGE).items():
            yield name, duration(page.evaluate("link => visit(link)", link))
