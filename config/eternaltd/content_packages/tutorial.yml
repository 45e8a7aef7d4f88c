# A package is content that /etd setup installs and switches as one. The file's name is its id.
#
#   name, description      What the menu shows.
#   category               FREE, PREMIUM or RESOURCES, which is the menu's order.
#   version                A whole number. The installed content is outdated while this is higher
#                          than the number in content_markers/<id>.version.
#   downloadLink           The web address of the zip itself. A shipped package needs none.
#   levelFiles, waveFiles, npcFiles
#                          Its files in levels/, waves/ and npcs/.
#   worldFolders           Its folders in worlds/.
#   worldContainerFolders  Its worlds in the server's own folder.
#   markerFileName         A file in content_markers/ that stands for content which is kept elsewhere.
#   toggleable             With false, a click does not enable or disable its files. Disabling a wave
#                          file also switches off every other level that uses it.
#   isEnabled              With false the package is hidden. Its levels are not affected.
#   nightbreakSlug         The original's key is accepted, and has no effect.
#
# The top folders of its zip go to these places, and any other is left out with a warning:
#
#   levels, waves, npcs, worlds, content_packages  The folder of that name here.
#   worldcontainer         The server's own folder. It may hold only worlds.
#   models, modelengine    plugins/FreeMinecraftModels/models/
#   scripts                plugins/FreeMinecraftModels/scripts/
#
# One folder round everything does no harm. An optional file pack.meta names the plugin that the zip
# is for: EternalTD, or FreeMinecraftModels to send all its other files to the models.

name: "&eEternalTD Tutorial"
description:
  - "Teaches the game step by step."
version: 2
category: FREE
levelFiles: [tutorial.yml]
waveFiles: [tutorial_waves.yml]
npcFiles: [tutorial.yml]
