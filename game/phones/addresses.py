"""A phone reaches this machine at one of its addresses, which the screen shows as a QR code."""

from functools import cache
from ipaddress import ip_address

import ifaddr
import segno

from ..art import Drawing, rect

_VIRTUAL = "docker", "br-", "veth", "virbr", "vbox", "virtual", "vmnet", "vmware", "tun", "tap", "wg", "vpn", "bridge"
_QUIET_ZONE = 4  # modules of white round the code, as its standard asks


def hosts_for(listening_on: str) -> list[str]:
    """Return the hosts at which a phone may find a server that listens there. The likeliest comes first."""
    listening = ip_address(listening_on)
    if not listening.is_unspecified:
        return [listening_on]
    found = sorted(
        (any(word in adapter.nice_name.lower() for word in _VIRTUAL), not host.startswith("192.168."), host)
        for adapter in ifaddr.get_adapters()
        for host in (ip.ip if isinstance(ip.ip, str) else ip.ip[0] for ip in adapter.ips)
        if (address := ip_address(host)).version == listening.version
        and not (address.is_loopback or address.is_link_local)
    )
    return [host for *_, host in found] or ["127.0.0.1" if listening.version == 4 else "::1"]


@cache
def qr_code(text: str) -> Drawing:
    modules = [list(row) for row in segno.make_qr(text, error="m").matrix_iter(border=_QUIET_ZONE)]
    dark = "".join(f"M{x} {y}h1v1h-1z" for y, row in enumerate(modules) for x, is_dark in enumerate(row) if is_dark)
    side = len(modules)
    return Drawing(rect(0, 0, side, side, 1.5, "#fff") + f'<path d="{dark}" fill="#000"/>', side, side)
