# Run /rspm reload after a change.

# Where two packs have the same file, the one nearer the top wins. Name a pack of mixer/ by its
# file's name. Packs that are not listed follow, by name.
priorityOrder:
  - FreeMinecraftModels

# Folders, from the server's own, whose zips and subfolders are merged like those of mixer/.
extraFolders:
  - plugins/EternalTD/resource_pack

# Where players download the pack. Empty means the address that each player connected to, which is
# right unless a proxy stands in between. Examples: "203.0.113.7:25565", "https://example.org/packs".
# The environment variable PACK_ADDRESS wins over it.
address: ""

# Whether a player who declines the pack is disconnected.
forceResourcePack: false

# Shown when a client asks whether to accept the pack. It takes & colour codes.
resourcePackPrompt: ""
