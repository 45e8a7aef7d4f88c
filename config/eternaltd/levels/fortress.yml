isEnabled: true
levelName: "&4Fortress"
levelDescription:
  - "&7Three gates in, two out, ten lives and 35 waves."
  - "&7Record: wave &e$highscoreWave&7, by &e$highscorePlayer"
wavesConfigFile: fortress.yml
theme: nether
environment: NETHER
difficulty: 9
icon: wither_skeleton_skull
startingGold: 300
lives: 10

layout:
  - "#.......#####.......#"
  - "....................."
  - "S....#.........#....."
  - "....................."
  - ".........###........E"
  - "....................."
  - "S....#.........#...##"
  - "....................."
  - ".........###........E"
  - "....................."
  - "S....#.........#....."
  - "....................."
  - "#.......#####.......#"
