"""This machine's addresses, found by listing its interfaces. No packet is sent."""

from ipaddress import ip_address
from typing import NamedTuple

import ifaddr

THIS_MACHINE = "127.0.0.1"
EVERY_ADDRESS = "0.0.0.0"
USUAL_PORT = 19420

_VIRTUAL = ("docker", "br-", "veth", "virbr", "vmnet", "vbox", "virtualbox", "vmware", "hyper-v")
"""Interfaces whose names begin so lead only to containers and virtual machines."""


class Endpoint(NamedTuple):
    """Where to host. Whatever is None stays as the game was last hosted, or else takes its default."""

    address: str | None = None
    """The address to listen on: `THIS_MACHINE` by default, one of `local_addresses()`, or `EVERY_ADDRESS`."""
    port: int | None = None
    """By default `USUAL_PORT`, or a free one if that is taken. 0 is any free one."""
    public_address: str | None = None
    """The `HOST` or `HOST:PORT` for invitations to name. By default, or if empty, the one listened on."""


class LocalAddress(NamedTuple):
    """An address of this machine, and the name of its interface."""

    address: str
    interface: str


def local_addresses() -> list[LocalAddress]:
    """Return the addresses at which another machine might reach this one, the likeliest first."""
    found = [
        LocalAddress(ip.ip if isinstance(ip.ip, str) else ip.ip[0], adapter.nice_name)
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
    ]
    usable = (each for each in found if not (is_loopback(each.address) or ip_address(each.address).is_link_local))
    return sorted(usable, key=lambda each: (each.interface.casefold().startswith(_VIRTUAL), ":" in each.address))


def is_loopback(address: str) -> bool:
    return ip_address(address).is_loopback


def reachable_address(listening_on: str) -> str:
    """Return an address for guests to dial: the one listened on, unless that is a wildcard."""
    if not ip_address(listening_on).is_unspecified:
        return listening_on
    heard = (each.address for each in local_addresses() if ":" in listening_on or ":" not in each.address)
    return next(heard, THIS_MACHINE)
