"""How many lands, or copies of any card or group?"""

from urnest.app.pages.deck.ground.chances.swapping import swapped
from urnest.app.pages.deck.ground.deck import Deck
from urnest.app.pages.deck.ground.setting_fields import TARGET
from urnest.app.pages.deck.ground.starting import lands_in
from urnest.app.pages.deck.questions.copies import answer, editor, experiment, model, solution, view
from urnest.app.pages.deck.questions.copies.model import Counts
from urnest.app.pages.deck.questions.copies.solution import Tuned
from urnest.app.shared.questions import Question

COMMANDER = (
    "ask=copies&game=commander&turn=4&cards=Land:37,Spell:62&goal=need:4:Land"
    "&mulligans=own&mull_keep=between:2-5:Land&target=3/4"
)


def _title(deck: Deck) -> str:
    lands = lands_in(deck)
    return "How many lands?" if lands and swapped(deck).card.name == lands else ""


QUESTION = Question[Deck, Counts, Tuned](
    key="copies",
    title="How many copies?",
    retitled=_title,
    default=Counts(),
    fields=model.FIELDS,
    borrows=(TARGET,),
    examples={"Lands in a Commander deck": COMMANDER},
    solve=solution.solve,
    editor=editor.editor,
    table=view.table,
    verdict=view.verdict,
    answer=lambda screen, own, solved: answer.answer(solved),
    why=answer.why,
    snippet=lambda deck, own, solved: answer.snippet(solved),
    words=lambda deck, own: answer.handout(deck),
    to_simulate=model.survey,
    experiment=experiment.experiment,
)
