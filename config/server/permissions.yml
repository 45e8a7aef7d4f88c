# Who may do what, beside the operators of ops.json. Run /permissions reload after a change.
#
# Each list holds nodes such as minecraft.command.kick. "minecraft.command.*" grants all that begin
# that way, a leading minus takes a node away, and group.<name> adds the nodes of a group.

groups:
  # Everyone is in this group.
  default: []
  moderator:
    - minecraft.command.kick
    - minecraft.command.ban
    - minecraft.command.banlist
    - minecraft.command.pardon
    - minecraft.command.say
    - rampart.command.tempban
    - rampart.command.mute
    - rampart.command.reports
    - rampart.command.history
    - rampart.command.vanish
    - rampart.command.watch

# By UUID or by name.
players:
  # Alice: [group.moderator, "-minecraft.command.ban"]
