import pickle

from game.content.sides import Side
from game.match.parcels import Parcels
from tests.match.seating import CAMPAIGN, match_from


def test_views_arrive_whole_through_a_campaign_and_a_restart():
    match, here, there, sizes = match_from(CAMPAIGN, "random", "random"), Parcels(), Parcels(), []

    def send_both_views():
        for view in map(match.view, Side):
            sent = pickle.dumps(here.pack(view))
            arrived = there.unpack(pickle.loads(sent))
            assert (arrived.to_dict(), arrived.events, arrived.setting) == (view.to_dict(), view.events, view.setting)
            sizes.append(len(sent) / len(pickle.dumps(view)))

    while match.result is None or match.in_interval:
        match.next_part() if match.in_interval else match.play_computer()
        send_both_views()
    assert sizes[-1] < 0.5
    match.restart_part()
    send_both_views()
