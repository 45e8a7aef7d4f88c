# What stands in the hub. Its world is the one that level-name names in server.properties.
#
# Run /hub reload after a change. The commands below change this file too, and keep your comments.
# If the file has a fault, the hub stays as it is, and you are told the line.
#
# A place is "x, y, z", or "x, y, z, yaw, pitch". A text takes &a codes and MiniMessage's tags, and
# needs quotes. There may be 200 things of each kind, each with 32 lines and 4,000 bytes of text.

# Where new players arrive, on the nearest safe ground. Empty means the world's own. /hub setspawn
spawn:

# The hub opens another copy whenever all are this full; from 1 to 500. /hub size
players-per-copy: 100

# The part of level-name's world that is read at the start, as "x, z, x, z" of two corners. Empty
# means 256 blocks round the spawn.
area:

# The allay in front of the spawn that opens /games, and the row of leaderboards behind the spawn.
games-npc: true
game-leaderboards: true

# Each thing below may also have these keys. They act in this order when a player clicks the thing
# or walks into it: at most twice a second, but with no limit on how often, so mind what you give.
#
#     permission: lobby.vip            # only those who hold this node may use it
#     message: "&aWelcome!"            # is shown to the player
#     console: "give {player} cake"    # runs with every permission
#     teleport: 10.5, 70, 0.5          # moves the player within the hub
#     command: "etd join meadow"       # runs as if the player had typed it
#     game: spleef                     # does what the game's button in /games does
#     server: survival                 # sends the player to that server of your proxy
#
# message, console and command may be lists. Up to 8 commands run, with {player} and {uuid} filled in.

# In the game: /npc
npcs:
#   guide:
#     at: 6.5, 65, -2.5                # without a yaw, it faces the spawn
#     name: "&a&lGuide"
#     lines: ["&7Click to play"]
#     type: player                     # or a mob, such as villager
#     skin: Notch                      # or texture: and signature:, as MineSkin shows them
#     item: bow
#     game: eternaltd

# In the game: /hologram
holograms:
#   welcome:
#     at: 0.5, 70, 9.5                 # the foot of the last line
#     lines:
#       - "<gradient:gold:red>Welcome"
#       - "&7Type /games"
#     scale: 1.5                       # from 0.1 to 16

# In the game: /leaderboard
leaderboards:
#   bunny:
#     at: -8.5, 66, -3.5
#     scores: bunny                    # a game, or a board that /scores lists
#     period: all                      # or daily, weekly or monthly, if the board has that
#     places: 10                       # from 1 to 10
#     title: "&6Best runs"
#     scale: 1

# In the game: /portal. Whoever comes to the hub inside a portal is put at the spawn instead.
# The hub does not check how players move, so a modified client can reach any portal or NPC. Give no
# prize for getting to one.
portals:
#   arena:
#     from: -1, 65, 12                 # two opposite blocks, with at most 64 to a side
#     to: 1, 68, 12
#     block: nether_portal             # is only drawn there; leave it out if the world has its own
#     game: duels

# In the game: /launchpad
launchpads:
#   jump:
#     at: 0.5, 65, -3.5, 180, 0        # without a yaw, it throws players where they look
#     power: 2                         # forwards and upwards, in blocks a tick, from 0 to 10
#     lift: 1
#     block: light_weighted_pressure_plate
