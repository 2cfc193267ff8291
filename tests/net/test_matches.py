"""A hosted match and its guest, over loopback."""

from game.match import AuditOutcome, load_replay
from game.saves import SaveFolder
from tests.net.playing import play_until


def test_a_campaign_is_played_and_the_guest_checks_and_keeps_its_record(host, guest, tmp_path):
    play_until(lambda: guest.audit, host, guest)
    assert guest.audit.outcome is AuditOutcome.PASSED, guest.audit.text
    assert (guest.part.number, guest.result) == (2, host.result)
    assert int(guest.seed).bit_length() > 100
    (kept,) = SaveFolder(tmp_path / "guest").finished()
    assert load_replay(kept.path).end == guest.replay().end == host.replay().end
    assert "PRIVATE KEY" not in kept.path.read_text()
