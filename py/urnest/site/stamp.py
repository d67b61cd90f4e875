"""A page, stamped from the template with its own head and its standard numbers already worked out."""

import json
import re
from typing import NamedTuple

import htpy as h
from markupsafe import Markup

from urnest.app.engine import frame
from urnest.app.engine.request import Request
from urnest.app.engine.update import update
from urnest.app.state.messages import Open
from urnest.app.state.solver import Solver
from urnest.app.ui.panels import Panel
from urnest.site import inline
from urnest.site.archives import LIBRARY
from urnest.site.assets import WHEELS, Bundle
from urnest.site.previews import preview_tags
from urnest.site.runtime import SOURCE
from urnest.site.splitting import CORE, EVERY_PAGE, PAGE, SCRIPT_PAGES
from urnest.site.unlinking import BINARY

PLUGINS = ["codemirror", "deprecations-manager", "donkey", "error", "py-editor", "py-game", "py-terminal"]
NO_LINKS_YET = dict.fromkeys(frame.NEED_THE_SITE, Panel(h.p["The links will be here once Python has loaded."]))


class Rendered(NamedTuple):
    """A page as it opens. That needs none of the bundles, so it can be worked out while they are made."""

    name: str
    title: str
    description: str
    body: Markup


def render(name: str) -> Rendered:
    solver = Solver()
    visit, _ = update(None, Request(Open(name)), solver)
    while visit.solving and not visit.needs_numpy:  # how far one turn gets depends on the clock
        visit = visit.showing(visit.screen, solver, turn=True)
    body = frame.frame(frame.view(visit, "") | NO_LINKS_YET)
    return Rendered(name, frame.title(visit), visit.page.description, Markup(body))


def stamp(rendered: Rendered, bundles: dict[str, Bundle], base_url: str | None = None) -> str:
    folders = {name: f"./{bundle.folder}" for name, bundle in bundles.items()}
    slots = {
        "head": [_head(rendered, folders["style"], base_url), _early_downloads(bundles, folders)],
        "page": [rendered.body, _recordings(rendered.name, bundles["moves"])],
        "scripts": _scripts(rendered.name, bundles, folders),
    }
    template = (SOURCE / "index.html").read_text(encoding="utf-8")
    page = re.sub(r"<!--(\w+)-->.*?<!--/\1-->", lambda slot: str(h.fragment[slots[slot[1]]]), template, flags=re.DOTALL)
    return page.replace("<body>", '<body data-state="loading" data-python="loading">')


def as_embedded(page: str) -> str:
    """CSS cannot see a link's `embed=1`, so only a file of its own can look right before the shell has started."""
    page = page.replace("<title>", '<meta name="robots" content="noindex"><title>', 1)
    return page.replace("<body ", '<body class="embedded linked" ', 1)


def _head(rendered: Rendered, style: str, base_url: str | None) -> h.Node:
    name, title, description, _ = rendered
    return [
        h.title[title],
        h.meta(name="description", content=description),
        preview_tags(name, title, description, style, base_url),
        h.link(rel="icon", href=f"{style}/icon.svg", type="image/svg+xml"),
        h.link(rel="apple-touch-icon", href=f"{style}/icon.png"),
        h.link(rel="stylesheet", href=f"{style}/urnest.css"),
    ]


def _early_downloads(bundles: dict[str, Bundle], folders: dict[str, str]) -> h.Node:
    """The connection is kept busy from the start, with the largest file, while the scripts get going."""
    pyscript, micropython, pyodide = folders["pyscript"], folders["micropython"], folders["pyodide"]
    return [
        [h.link(rel="modulepreload", href=f"{pyscript}/{name}") for name in bundles["pyscript"].files],
        h.link(rel="modulepreload", href=f"{micropython}/micropython.js"),
        # A preload would serve only the main thread. A prefetch fills the cache, which the worker shares.
        h.link(rel="prefetch", href=f"{micropython}/micropython.wasm"),
        h.link(
            "#prefetch", rel="prefetch", href=f"{pyodide}/{BINARY}", data_bytes=len(bundles["pyodide"].files[BINARY])
        ),
        h.link(rel="prefetch", href=f"{pyodide}/pyodide.mjs"),
    ]


def _recordings(page: str, moves: Bundle) -> h.Node:
    """Tells the shell of the shuffles that it can play while Python loads."""
    count = sum(name.rpartition("-")[0] == page for name in moves.files)
    if not count:
        return None
    return h.div("#recordings", hidden=True, data_folder=f"./{moves.folder}", data_page=page, data_count=count)


def _scripts(name: str, bundles: dict[str, Bundle], folders: dict[str, str]) -> h.Node:
    """The worker has its own tag, so that Pyodide's download does not wait for the shell."""
    pyscript, pyodide = folders["pyscript"], folders["pyodide"]
    no_plugins = [f"!{plugin}" for plugin in PLUGINS]
    engine = {
        "interpreter": f"{pyodide}/pyodide.mjs",
        **_downloads(name, bundles, folders),
    }
    main = {
        "interpreter": f"{folders['micropython']}/micropython.js",
        "plugins": no_plugins,
        "js_modules": {"main": {f"{pyscript}/idiomorph.esm.js": "idiomorph"}},
    }
    needs = [*(f"{pyodide}/{file}" for file in bundles["pyodide"].files), *_first_packs(name, folders)]
    sizes = {f"{folders[key]}/{file}": len(data) for key in bundles for file, data in bundles[key].files.items()}
    return [
        h.script(type="module", src=f"{pyscript}/core.js"),
        h.Element("py-config")(hidden=True)[json.dumps({"plugins": no_plugins})],
        h.script(
            type="py",
            worker=True,
            name="engine",
            config=json.dumps(engine),
            data_needs=" ".join(needs),
            data_bytes=sum(sizes[file] for file in needs),
        )[inline.script("worker_script.py")],
        inline.shell_sources(),
        h.script(type="mpy", config=json.dumps(main))[inline.script("main_script.py")],
    ]


def _first_packs(page: str, folders: dict[str, str]) -> list[str]:
    app = folders["app"]
    return [f"{folders['library']}/{LIBRARY}", f"{app}/{CORE}", f"{app}/{PAGE.format(page)}"]


def _downloads(page: str, bundles: dict[str, Bundle], folders: dict[str, str]) -> dict[str, object]:
    """Where the worker finds its Python."""
    app = folders["app"]
    return {
        "start": _first_packs(page, folders),
        "page": f"{app}/{PAGE}",
        "every_page": f"{app}/{EVERY_PAGE}",
        "script_pages": f"{app}/{SCRIPT_PAGES}",
        "wheels": {package: f"{folders[package]}/{file}" for package in WHEELS for file in bundles[package].files},
    }
