"""What either end of a connection will put up with. docs/network.md states these."""

LARGEST_REQUEST = 64 * 2**10
"""In bytes, of anything that a guest sends."""
LARGEST_HOST_MESSAGE = 50 * 2**20
"""As for a save, since the record is one."""
REQUESTS_A_SECOND = 200
"""A guest that sends more is read no faster."""
MOST_SKIPPED_NUMBERS = 50_000
"""Between two requests. Some are skipped when a host goes back to an earlier save."""
MOST_UNSENT = 2_000
"""Messages. A peer that leaves more unread is dropped."""
MOST_STRANGERS = 32
"""Connections that have yet to show a token. One more drops the oldest."""
HANDSHAKE_SECONDS = 10
"""For each of TLS, the WebSocket's opening, and the greeting."""
PING_SECONDS = 5
PONG_SECONDS = 15
LONGEST_RETRY_SECONDS = 5

MOST_ENTRIES = 50_000
"""In a guest's log of one part."""
MOST_ENTRIES_BY_ENTITIES = 20_000_000
"""A seat keeps the state after each entry, so its memory grows with this product."""
MOST_PARTS = 16
