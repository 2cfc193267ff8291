"""Play over a network: the protocol's messages, carried by WebSockets over TLS.

    Host ── NetworkHost ── Server ═══ TLS ═══ Client ── NetworkSeat ── Seat
        the main thread  │   a network thread at each end  │  the main thread

esper is not thread-safe, so the network threads only move text.
"""
