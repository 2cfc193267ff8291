"""Choosing the address that an invitation names, from made-up interfaces."""

import ifaddr
import pytest

from game.net.addresses import local_addresses, reachable_address


@pytest.fixture
def interfaces(monkeypatch):
    def have(**addresses):
        adapters = [
            ifaddr.Adapter(name, name, [ifaddr.IP((ip, 0, 0) if ":" in ip else ip, 24, name) for ip in ips])
            for name, ips in addresses.items()
        ]
        monkeypatch.setattr(ifaddr, "get_adapters", lambda: adapters)

    return have


def test_addresses_that_others_can_reach_come_first(interfaces):
    interfaces(lo=["127.0.0.1", "::1"], docker0=["198.51.100.1"], wlan0=["fe80::1", "2001:db8::1", "192.0.2.7"])
    assert [each.address for each in local_addresses()] == ["192.0.2.7", "2001:db8::1", "198.51.100.1"]
    assert reachable_address("0.0.0.0") == reachable_address("::") == "192.0.2.7"
    assert reachable_address("127.0.0.1") == "127.0.0.1"


def test_a_wildcard_names_only_an_address_that_it_hears(interfaces):
    interfaces(lo=["127.0.0.1"], eth0=["2001:db8::1"])
    assert (reachable_address("0.0.0.0"), reachable_address("::")) == ("127.0.0.1", "2001:db8::1")
