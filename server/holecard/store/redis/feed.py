"""Subscriptions to the commits of other processes, kept up through faults and failovers."""

import asyncio
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from typing import Any

from redis.exceptions import ResponseError

from holecard.store.interface import Listener, Unavailable
from holecard.store.redis.link import Link
from holecard.store.redis.nodes import Nodes
from holecard.store.redis.url import Address


@dataclass(slots=True)
class _Subscription:
    code: str
    listener: Listener
    # The link on which it is confirmed.
    link: Link | None = None


class Feed:
    def __init__(self, nodes: Nodes, *, sharded: bool) -> None:
        self._nodes = nodes
        self._prefix = "S" if sharded else ""
        self._links: dict[Address, Link] = {}
        self._subscriptions: dict[str, _Subscription] = {}
        self._needs_repair = False

    def is_subscribed(self, channel: str) -> bool:
        subscription = self._subscriptions.get(channel)
        return bool(subscription and subscription.link and not subscription.link.failure)

    async def subscribe(self, channel: str, code: str, listener: Listener) -> None:
        subscription = self._subscriptions[channel] = _Subscription(code, listener)
        await self._confirm(channel, subscription)

    def unsubscribe(self, channel: str) -> None:
        subscription = self._subscriptions.pop(channel, None)
        if subscription and subscription.link:
            with suppress(Unavailable):
                subscription.link.send((f"{self._prefix}UNSUBSCRIBE", channel))

    async def repair(self) -> None:
        """Find the links that have died, quietly or not, and subscribe again where one did."""
        masters = self._nodes.topology.masters()
        await asyncio.gather(*(self._probe(link, masters) for link in [*self._links.values()]))
        if self._needs_repair:
            self._needs_repair = False
            lost = [item for item in self._subscriptions.items() if not self.is_subscribed(item[0])]
            await asyncio.gather(*(self._restore(*item) for item in lost))

    async def close(self) -> None:
        await asyncio.gather(*(link.close() for link in self._links.values()))

    async def _probe(self, link: Link, masters: set[Address]) -> None:
        if link.address not in masters:
            link.fail("it is no longer a master")
        try:
            await link.call(("PING",))
        except Unavailable:
            self._needs_repair = True
            if self._links.get(link.address) is link:
                del self._links[link.address]

    async def _restore(self, channel: str, subscription: _Subscription) -> None:
        with suppress(Unavailable):
            await self._confirm(channel, subscription)
            subscription.listener.missed(subscription.code)

    async def _confirm(self, channel: str, subscription: _Subscription) -> None:
        link = self._link(self._nodes.topology.master_of(channel))
        try:
            await link.call((f"{self._prefix}SUBSCRIBE", channel))
        except Unavailable:
            self._needs_repair = True
            raise
        subscription.link = link
        if channel not in self._subscriptions:
            # It was given up while the confirmation was on its way.
            link.send((f"{self._prefix}UNSUBSCRIBE", channel))

    def _link(self, address: Address) -> Link:
        link = self._links.get(address)
        if link is None or link.failure:
            self._needs_repair |= link is not None
            link = Link(self._nodes.url, address, partial(self._take_push, address))
            self._links[address] = link
        return link

    def _take_push(self, address: Address, value: Any) -> bool:
        if isinstance(value, ResponseError):
            # There is no telling which command this answers, so start again.
            raise value
        kind = value[0] if isinstance(value, list) else None
        if kind in (b"message", b"smessage"):
            if subscription := self._subscriptions.get(value[1].decode()):
                subscription.listener.heard(subscription.code, value[2])
            return True
        if kind in (b"unsubscribe", b"sunsubscribe"):
            # A cluster also ends a subscription by itself, when its slot moves.
            subscription = self._subscriptions.get(value[1].decode())
            if subscription and subscription.link and subscription.link.address == address:
                subscription.link = None
                self._needs_repair = True
            return True
        return False
