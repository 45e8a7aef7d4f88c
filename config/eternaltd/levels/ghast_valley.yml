isEnabled: true
levelName: "&6Ghast Valley"
levelDescription:
  - "&7Most waves fly, so a maze alone will not do."
  - "&7Record: wave &e$highscoreWave&7, by &e$highscorePlayer"
wavesConfigFile: ghast_valley.yml
theme: nether
environment: NETHER
difficulty: 8
icon: ghast_tear
startingGold: 200
lives: 15

layout:
  - "###.............###"
  - "#.......###.......#"
  - ".........#........."
  - "S.................."
  - "....##.......#....."
  - "...###............E"
  - "....##.......#....."
  - "S.................."
  - ".........#........."
  - "#.......###.......#"
  - "###.............###"
