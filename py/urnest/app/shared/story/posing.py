"""A story's question as a worksheet keeps it, and the way back to Your bag."""

from functools import lru_cache

from urnest.app.shared.story.links import question_link, story_link
from urnest.app.shared.story.model import Question, Story
from urnest.app.shared.story.story_words import story_words
from urnest.app.state.sheets import Posed


@lru_cache(maxsize=1)  # every click asks
def posed(story: Story, question: Question) -> Posed:
    return Posed(story_words(story, question), story_link(story), question_link(question))


def bag_link(story: str, asks: str) -> str:
    return f"bag.html#v=1&story={story}&question={asks}"
