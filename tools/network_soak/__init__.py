"""Campaigns between bots over a bad network, with the host and the guests killed at random. All on loopback."""
