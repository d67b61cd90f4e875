"""The Share and Export menus."""

from collections.abc import Iterable
from functools import lru_cache

import htpy as h
from markupsafe import Markup

from urnest.app.engine import embedding, sharing
from urnest.app.engine.visit import Visit
from urnest.app.state.messages import Export, ToggleQr
from urnest.app.ui.panels import Exhibit, reused
from urnest.app.ui.widgets import button, buttons

LONGEST_QR = 2_900
CHALLENGE = "A challenge: the same shuffle, nothing drawn"
GUESS_FIRST = "Guess first: the story, with no code and no answer"


def share(visit: Visit, site: str, title: str) -> h.Node:
    page = visit.page
    if not page.own_fields:
        return _link("position", "This page", site + visit.link, visit.qr)
    usual = "This position", GUESS_FIRST if page.guess_first else CHALLENGE
    position, challenge = page.links_called(visit.screen.model) or usual
    return [
        _link("position", position, site + visit.link, visit.qr),
        _link(
            "challenge",
            challenge,
            f"{site}{visit.name}.html#{sharing.challenge(page, visit.screen.model)}",
            visit.qr,
        ),
        _embed_code(visit, site, title),
    ]


def _embed_code(visit: Visit, site: str, title: str) -> h.Element:
    fragment = sharing.for_embedding(visit.page, visit.screen.model)
    code = embedding.code(site + embedding.link(visit.name, fragment), title)
    return h.div(".field")[
        h.label(for_="embed-code")["For a blog or a class page: paste this into its HTML"],
        h.input("#embed-code", readonly=True, value=code),
        buttons(h.button("#copy-embed", type="button", data_copy="embed-code")["Copy embed code"]),
    ]


def _link(name: str, label: str, address: str, qr: str) -> h.Element:
    return h.div(".field")[
        h.label(for_=f"link-{name}")[label],
        h.input(id=f"link-{name}", readonly=True, value=address),
        _link_buttons(name, qr_shown=qr == name),
        qr == name and _qr_code(address),
    ]


@reused
def _link_buttons(name: str, *, qr_shown: bool) -> h.Element:
    copy = h.button(id=f"copy-{name}", type="button", data_copy=f"link-{name}", aria_label=f"Copy link: {name}")
    return buttons(copy["Copy link"], button("Hide QR code" if qr_shown else "QR code", ToggleQr(name)))


@lru_cache(maxsize=1)
def _qr_code(address: str) -> h.Element:
    if len(address.encode()) > LONGEST_QR:
        return h.p(".refusal")["This link is too long for a QR code. Copy it instead."]
    import segno

    code = segno.make(address, error="l", micro=False, mask=2)  # choosing the best mask would take eight times as long
    return h.div(".qr", role="img", aria_label="QR code of the link")[
        Markup(code.svg_inline(omitsize=True, light="#fff"))
    ]


def export(exhibits: Iterable[Exhibit], *, waiting: bool, solving: bool) -> h.Node:
    return [
        _export_list(tuple((exhibit.title, exhibit.id, exhibit.ending) for exhibit in exhibits)),
        waiting and h.p(".aside")["Tables and charts that are out of date come back here once you finish your change."],
        solving and h.p(".aside")["More tables and charts may come once everything is worked out."],
    ]


@lru_cache(maxsize=2)
def _export_list(files: tuple[tuple[str, str, str], ...]) -> Markup:
    endings: dict[tuple[str, str], list[str]] = {}
    for title, id, ending in files:
        endings.setdefault((title, id), []).append(ending)
    rows = [
        h.li[
            h.span[title],
            [button(end.upper(), Export(id, end), spoken=f"{end.upper()}: {title}") for end in ends],
        ]
        for (title, id), ends in endings.items()
    ]
    return Markup(h.ul(".files")[rows])
