isEnabled: true
levelName: "&cCrimson Pass"
levelDescription:
  - "&7A fast road between rivers of lava."
  - "&7Record: wave &e$highscoreWave&7, by &e$highscorePlayer"
wavesConfigFile: crimson_pass.yml
theme: nether
environment: NETHER
difficulty: 7
icon: crimson_fungus
lives: 15

layout:
  - "##.................##"
  - "S.....#.......#.....#"
  - "......#.......#......"
  - "......#.............."
  - "......##............."
  - ".............##......"
  - "..............#......"
  - "#.....#.......#.....E"
  - "##....#............##"
