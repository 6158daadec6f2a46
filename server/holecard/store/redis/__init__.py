"""The shared store: one Redis server, Sentinel or Cluster, through redis-py's connections."""
