# How many worlds a player may own. Worlds to which they are invited do not count.
worlds_per_player: 3

# These bound the size of each world. A world has 16,384 chunks.
changed_chunks: 4096
walls: 20000
machines: 400
