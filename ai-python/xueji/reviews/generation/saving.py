"""Puts a run's cards in their deck, around the user's edits, deletions and history."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Sequence
from uuid import UUID, uuid4

from xueji.library.evidence import citations
from xueji.library.schemas import Evidence, Mode
from xueji.reviews.cards import writing
from xueji.reviews.cards.keys import key_of
from xueji.reviews.cards.schemas import CardContent
from xueji.reviews.decks import store
from xueji.runtime.database import Connection, Row
from xueji.text.facts import shared_wording

# Two cards that cite the same words are one if their answers also share this much.
SAME_ANSWER_SHARE = 0.5
CONTAINED_SHARE = 0.75


async def replace_cards(
    conn: Connection, owner: UUID, material: UUID, cards: Sequence[CardContent], mode: Mode, *, is_whole: bool
) -> None:
    """An old card that nothing matches goes only if the user has never touched it."""
    old = await store.all_cards(conn, owner, material)
    matches = await _matches(conn, owner, old, cards)
    settled = [row for row in old if row["deleted_at"] or _is_users(row)]
    parts = await _parts_of(
        conn, owner, settled, {at: card for at, card in enumerate(cards) if at not in matches}
    )
    written = []
    for position, card in enumerate(cards):
        match = matches.get(position)
        if position not in parts and not (match and (match["deleted_at"] or _is_users(match))):
            written.append(writing.Written(card, mode, position, id=match["id"] if match else uuid4()))
    await writing.write(conn, owner, material, written)
    if is_whole:
        matched = {row["id"] for row in matches.values()}
        left = [row["id"] for row in old if row["id"] not in matched and not _is_users(row)]
        await citations.forget(conn, owner, await store.delete_untouched(conn, owner, left))


async def add_cards(
    conn: Connection, owner: UUID, material: UUID, cards: Sequence[CardContent], mode: Mode
) -> int:
    """Those that the deck lacks. The user asked for them, so one that was deleted may come back."""
    old = [row for row in await store.all_cards(conn, owner, material) if not row["deleted_at"]]
    matches = await _matches(conn, owner, old, cards)
    new = [card for place, card in enumerate(cards) if place not in matches]
    first = await writing.next_position(conn, owner, material)
    written = [writing.Written(card, mode, first + place, is_pinned=True) for place, card in enumerate(new)]
    await writing.write(conn, owner, material, written)
    return len(new)


def _is_users(card: Row) -> bool:
    return bool(card["is_pinned"]) or card["origin"] in ("user", "imported")


async def _matches(
    conn: Connection, owner: UUID, old: Sequence[Row], new: Sequence[CardContent]
) -> dict[int, Row]:
    """One to one, by the place of the new card, the surest likeness first."""
    cited = await citations.of_results(conn, owner, [row["id"] for row in old])
    likenesses: list[
        tuple[Callable[[Row], Iterable[Hashable]], Callable[[CardContent], Iterable[Hashable]]]
    ] = [
        (
            lambda row: [(row["question_key"], row["answer_key"])],
            lambda card: [(key_of(card.question), key_of(card.answer))],
        ),
        (lambda row: [row["question_key"]], lambda card: [key_of(card.question)]),
        (lambda row: [row["answer_key"]], lambda card: [key_of(card.answer)]),
        (lambda row: map(key_of, row["source_questions"]), lambda card: map(key_of, card.source_questions)),
        (lambda row: _regions(cited[row["id"]]), lambda card: _regions(card.evidences)),
    ]
    matches: dict[int, Row] = {}
    taken: set[UUID] = set()
    for of_old, of_new in likenesses:
        by_key: defaultdict[Hashable, list[Row]] = defaultdict(list)
        for row in (row for row in old if row["id"] not in taken):
            for key in of_old(row):
                by_key[key].append(row)
        least = SAME_ANSWER_SHARE if of_old is likenesses[-1][0] else 0
        for place, card in ((place, card) for place, card in enumerate(new) if place not in matches):
            rivals = {row["id"]: row for key in of_new(card) for row in by_key[key] if row["id"] not in taken}
            is_plain = len(rivals) == 1 and not least  # Comparing words is the costly part.
            shares = {rival: 1 if is_plain else _share(card, row) for rival, row in rivals.items()}
            if shares and shares[best := max(shares, key=shares.__getitem__)] >= least:
                matches[place] = rivals[best]
                taken.add(best)
    return matches


async def _parts_of(
    conn: Connection, owner: UUID, old: Sequence[Row], new: dict[int, CardContent]
) -> set[int]:
    """The new cards that say only what one of the old did, in the same place. A model may split a card."""
    cited = await citations.of_results(conn, owner, [row["id"] for row in old])
    answers: defaultdict[Hashable, set[str]] = defaultdict(set)
    for row in old:
        for region in _regions(cited[row["id"]]):
            answers[region].add(row["answer"])
    return {
        place
        for place, card in new.items()
        for answer in {answer for region in _regions(card.evidences) for answer in answers[region]}
        if shared_wording(card.answer, answer) >= CONTAINED_SHARE
    }


def _regions(evidences: Sequence[Evidence]) -> set[tuple[UUID, int]]:
    """Evidences that overlap share one, so cards are compared only with their neighbours."""
    return {
        (found.material_id, region)
        for found in evidences
        if not found.stale
        for region in range(found.start // 40, (found.end - 1) // 40 + 1)
    }


def _share(card: CardContent, row: Row) -> float:
    return min(shared_wording(card.answer, row["answer"]), shared_wording(row["answer"], card.answer))
