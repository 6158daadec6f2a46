"""`holecard bench`: real rounds over real sockets, beside a server that only broadcasts."""
