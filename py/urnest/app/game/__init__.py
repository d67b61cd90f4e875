"""Your game: any push-your-luck rules."""

from urnest.app.game import model, view
from urnest.app.page import Page
from urnest.app.table import answer, record, why
from urnest.app.table.model import FIELDS

PAGE = Page[model.Game](
    title="Your game",
    description="Draw or stop, solved exactly for Flip 7, Incan Gold or push-your-luck rules of your own.",
    default=model.Game(),
    own_fields=model.FIELDS + FIELDS,
    check=model.check,
    move=model.move,
    stores=record.stores,
    intro=view.intro,
    play=view.play,
    answer=lambda screen: answer.answer(screen.model.rules),
    why=lambda game: why.why(game.rules),
    why_now=why.why_now,
    numbers=view.numbers,
    snippet=view.snippet,
    trial=answer.TRIAL,
    question=lambda game: game.rules,
    experiment=answer.experiment,
)
