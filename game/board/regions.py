"""Connected groups of places: rooms, water bodies, conduits."""

from collections.abc import Callable, Iterator

from game.board.places import Place, PlaceSet, first, just, members, union


def regions(places: PlaceSet, neighbours: Callable[[Place], PlaceSet]) -> Iterator[PlaceSet]:
    """Split `places` into the groups that `neighbours` joins, in reading order."""
    while places:
        region = frontier = just(first(places))
        while frontier:
            frontier = union(map(neighbours, members(frontier))) & places & ~region
            region |= frontier
        yield region
        places &= ~region
