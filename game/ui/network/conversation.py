"""`Conversation`: the chat and the marks of one network game, as one window shows them."""

from itertools import takewhile

from game.board.places import Place
from game.content.sides import Side
from game.match import ChatLine, NetworkMatch
from game.text import say
from game.text.names import place_name


class Conversation:
    """The chat's unread count, half-typed line and marks, which last from one screen to the next."""

    def __init__(self, match: NetworkMatch) -> None:
        self._match = match
        self.draft = ""
        self.unread = len(list(takewhile(lambda line: line.side is not match.side, reversed(match.chat))))
        """At first, the opponent's lines that have had no reply: they may have come while this player was away."""
        self._marks: dict[Side, tuple[ChatLine, int]] = {}
        """Each side's latest mark, and the turn in which it was last shown."""

    def take_new_lines(self) -> list[ChatLine]:
        """Take in the new lines, and return the opponent's."""
        lines = self._match.take_new_chat()
        for line in lines:
            self.put_on_board(line)
        theirs = [line for line in lines if line.side is not self._match.side]
        self.unread += len(theirs)
        return theirs

    def send_draft(self) -> None:
        text, self.draft = self.draft, ""
        self._match.say(text)

    def put_on_board(self, line: ChatLine) -> None:
        """Show the line's mark, if it has one, in place of its side's last."""
        if line.place is not None:
            self._marks[line.side] = line, self._match.view().turn

    def marks_on_board(self) -> dict[Side, Place]:
        """Return each side's latest mark. It stays until the turn ends."""
        now = self._match.view().turn
        places = {side: self.place_of(line) for side, (line, turn) in self._marks.items() if turn == now}
        return {side: place for side, place in places.items() if place is not None}

    def place_of(self, line: ChatLine) -> Place | None:
        """Return the place that a line marks, if that is on this part's board."""
        if line.place is None or line.part != self._match.part.number:
            return None
        return line.place if 0 <= line.place < self._match.view().board.grid.squares else None

    def words(self, line: ChatLine) -> str:
        """Return a line's text or, for a mark, a sentence that names its place."""
        if line.place is None:
            return line.text
        if (place := self.place_of(line)) is None:
            return say("network.chat.old_mark")
        return say("network.chat.mark", place=place_name(self._match.view().board.grid.name(place)))
