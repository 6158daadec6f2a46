"""The aiohttp server: routes, sockets and limits."""
