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
