"""A story in which one number is n."""

from dataclasses import replace

from urnest.app.shared.story.model import Hidden, Story, Unknown
from urnest.errors import InputError


def with_n(story: Story, unknown: Unknown, n: int) -> Story:
    bag = story.bags[unknown.bag]
    counts = bag.counts
    if unknown.hidden is Hidden.SIZE:
        if not n:
            raise InputError("A bag with a ratio cannot be empty.")
        bag = replace(bag, ratio=True, size=n)
    else:
        if unknown.hidden is Hidden.TOTAL:
            counts[unknown.rest] += n - bag.total
        elif unknown.hidden is Hidden.SPLIT:
            counts[unknown.rest] += counts[unknown.name] - n
        if unknown.hidden is not Hidden.TOTAL:
            counts[unknown.name] = n
        if min(counts.values()) < 0:
            raise InputError(f"If n is {n:,}, the counts cannot add up to the size of the bag.")
        bag = replace(bag, contents=tuple(counts.items()), ratio=bag.lacks_size, size=0)
    return story.with_bag(unknown.bag, bag)


def present_n(story: Story, unknown: Unknown) -> int:
    """The n that would leave the story as it is."""
    bag = story.bags[unknown.bag]
    return bag.total if unknown.hidden in (Hidden.TOTAL, Hidden.SIZE) else bag.counts[unknown.name]
