"""The worker's script. It is compiled on every visit, so the work is left to precompiled modules."""

import fetcher
from polyscript import config

# Named first, so that PyScript reports a worker that could not start.
__all__ = __export__ = ["handle", "interrupt"]

await fetcher.load(*config.start)  # type: ignore[top-level-await]

from urnest.browser.worker import handle, interrupt
