isEnabled: true
levelName: "&aMeadow"
levelDescription:
  - "&7One gate in, one gate out, and room for a maze."
  - "&7Record: wave &e$highscoreWave&7, by &e$highscorePlayer"
wavesConfigFile: meadow.yml
difficulty: 1
theme: meadow
environment: NORMAL
highscoreWave: 0
highscorePlayerName: "no one"

# S is a start, E an end, . a cell to build on and # scenery. A cell is 3 by 3 blocks.
# Several starts are used in turn, in reading order, and enemies walk to the nearest end. A lone #
# becomes an obstacle, several that touch become a pond, and those at the edge shape the outline.
# The cell in column c and row r, counted from 0, has its middle at x = 3c + 1.5, y = 65, z = 3r + 1.5.
# Without the key `scene`, a level gets the scene that has its id, or else the first of its theme.
layout:
  - "##.............##"
  - "#...............#"
  - "......#.........."
  - "...........##...."
  - "................."
  - "S...............E"
  - "................."
  - "....##..........."
  - "..........#......"
  - "#...............#"
  - "##.............##"
