"""A host and two distant seats, joined by encoded text but by no network."""

from random import Random

from game.client.seat import Seat
from game.content.sides import Side
from game.host.host import Host
from game.host.players import Players
from game.net.screening import screened
from game.protocol.codec import decode_request, encode
from game.protocol.messages import Play, Ready


class Wire:
    """Keeps every message that each side was sent."""

    def __init__(self, game):
        self.host = Host(game, Players(), apart=True)
        self.seats = {side: Seat(side) for side in Side}
        self.sent = {side: [] for side in Side}
        for side in Side:
            self.connect(side)

    def connect(self, side):
        def send(message):
            self.sent[side].append(text := encode(message))
            self.seats[side].receive(screened(text, self.seats[side]))

        self.seats[side].attach(lambda request: self.host.handle(side, decode_request(encode(request))))
        self.host.connect(side, send)

    @property
    def to_act(self):
        return self.host.game.to_act

    def ask(self, side, *commands):
        """Text is an action."""
        for command in commands:
            self.seats[side].request(Play(command) if isinstance(command, str) else command)
            self.seats[side].check()

    def play_until(self, condition, seed=1):
        rng = Random(seed)
        while not condition():
            if side := self.to_act:
                self.ask(side, str(rng.choice(self.seats[side].view.actions())))
            else:
                for side in Side:
                    self.ask(side, Ready())
        return self

    def play_out(self, seed=1):
        return self.play_until(lambda: self.host.is_over, seed)
