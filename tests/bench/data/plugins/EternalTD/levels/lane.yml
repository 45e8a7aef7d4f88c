# The benchmark's clients line both sides of the lane with towers.
levelName: "Lane"
wavesConfigFile: lane.yml
layout:
  - "..................."
  - "..................."
  - "S.................E"
  - "..................."
  - "..................."
