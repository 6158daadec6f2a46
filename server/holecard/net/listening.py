"""Binding a port, and finding the address at which friends on the LAN can reach it."""

import errno
import socket
from ipaddress import IPv4Address, ip_address

import ifaddr

# Bridges and tunnels have private addresses too, but a phone on the Wi-Fi cannot reach them.
_VIRTUAL = ("docker", "br-", "veth", "virbr", "vmnet", "vboxnet", "tun", "utun", "tap", "wg", "zt")
_VIRTUAL_WORDS = ("virtual", "vmware", "tailscale", "bridge", "vpn")


class CannotListen(Exception):
    """The message is one sentence for the operator."""


def listen(host: str | None, port: int, option: str = "--port") -> socket.socket:
    """A listening socket; with no host, on every interface."""
    try:
        if not host and socket.has_dualstack_ipv6():
            return socket.create_server(("", port), family=socket.AF_INET6, dualstack_ipv6=True)
        family = socket.AF_INET6 if host and ":" in host else socket.AF_INET
        return socket.create_server(((host or "").strip("[]"), port), family=family)
    except (OSError, TypeError) as error:
        number = getattr(error, "errno", None)
        if number == errno.EADDRINUSE:
            reason = f"Port {port} is already in use; choose another with {option}."
        elif number == errno.EACCES:
            reason = f"This user may not listen on port {port}; choose another with {option}."
        else:
            reason = f"Cannot listen on {host!r}; --host must be an address of this machine."
        raise CannotListen(reason) from None


def local_url(listener: socket.socket) -> str:
    host, port = listener.getsockname()[:2]
    return _url("localhost" if ip_address(host).is_unspecified else host, port)


def lan_url(listener: socket.socket) -> str | None:
    """None if the socket is on loopback only, or the machine is on no network."""
    host, port = listener.getsockname()[:2]
    if ip_address(host).is_loopback:
        return None
    if ip_address(host).is_unspecified:
        host = best_lan_address(
            [
                (adapter.nice_name, ip.ip)
                for adapter in ifaddr.get_adapters()
                for ip in adapter.ips
                if isinstance(ip.ip, str)
            ]
        )
    return _url(host, port) if host else None


def best_lan_address(interfaces: list[tuple[str, str]]) -> str | None:
    def rank(name: str, address: IPv4Address) -> tuple[bool, ...]:
        virtual = name.startswith(_VIRTUAL) or any(word in name for word in _VIRTUAL_WORDS)
        at_home = str(address).startswith("192.168.")
        return virtual, address.is_link_local, not address.is_private, not at_home

    found = [(name.lower(), IPv4Address(address)) for name, address in interfaces]
    reachable = [(name, address) for name, address in found if not address.is_loopback]
    return str(min(reachable, key=lambda entry: rank(*entry))[1]) if reachable else None


def _url(host: str, port: int) -> str:
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"
