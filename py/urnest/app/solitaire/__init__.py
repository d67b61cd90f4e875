"""Riddler solitaire: should I draw again?"""

from urnest.app.page import Page
from urnest.app.solitaire import view
from urnest.app.solitaire.model import CARDS, DRAWN, JOKERS, Solitaire
from urnest.app.table import answer, model, record, why
from urnest.app.table.view import play

PAGE = Page[Solitaire](
    title="Riddler solitaire",
    description="Draw again or stop? Play card by card with exact advice, on the puzzle's deck or your own.",
    default=Solitaire(),
    own_fields=(CARDS, JOKERS, DRAWN, *model.FIELDS),
    check=model.check,
    move=model.move,
    stores=record.stores,
    intro=view.intro,
    play=play,
    answer=lambda screen: answer.answer(screen.model.rules),
    why=lambda game: why.why(game.rules),
    why_now=why.why_now,
    numbers=view.numbers,
    snippet=view.snippet,
    trial=answer.TRIAL,
    question=lambda game: game.rules,
    experiment=answer.experiment,
)
