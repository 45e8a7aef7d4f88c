isEnabled: true
levelName: "&3Deep Dark"
levelDescription:
  - "&7Few enemies, but heavy, and two ends to guard."
  - "&7Record: wave &e$highscoreWave&7, by &e$highscorePlayer"
wavesConfigFile: deep_dark.yml
theme: caves
environment: NORMAL
difficulty: 6
icon: sculk_shrieker
lives: 15

layout:
  - "####..............#"
  - "##................."
  - "#......#.....#....E"
  - "..................."
  - ".........##........"
  - "S........##.....###"
  - ".........##........"
  - "..................."
  - "#......#.....#....E"
  - "##................."
  - "####..............#"
