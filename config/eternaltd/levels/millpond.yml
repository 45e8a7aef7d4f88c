isEnabled: true
levelName: "&aMillpond"
levelDescription:
  - "&7Two roads round a pond, and things that live in it."
  - "&7Record: wave &e$highscoreWave&7, by &e$highscorePlayer"
wavesConfigFile: millpond.yml
theme: meadow
environment: NORMAL
difficulty: 2
icon: lily_pad
startingGold: 170

layout:
  - "##...............##"
  - "#.................#"
  - "S.................."
  - "..............#...."
  - "........###........"
  - ".......#####......."
  - ".......#####......E"
  - ".......#####......."
  - "........###........"
  - "..............#...."
  - "S.................."
  - "#.................#"
  - "##...............##"
