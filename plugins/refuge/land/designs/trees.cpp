#include "plugins/refuge/land/designs/trees.hpp"

namespace rampart::refuge::landgen {

void draw_oak(const Brush& brush) {
  const int height = brush.dice(0).between(5, 8);
  const Block leaves = brush.dice(1).pick({oak_leaves, oak_leaves, dark_oak_leaves, azalea_leaves});
  brush.ball({0, height, 0}, {3, 2, 3}, Paint{leaves}.sparse(80));
  brush.ball({0, height + 1, 0}, {2, 2, 2}, leaves);
  if (height > 6) {
    brush.ball({2, height - 2, 1}, {2, 1, 2}, leaves);
    brush.set({1, height - 3, 0}, brush.lying(oak_log, Side::right));
  }
  brush.fill({0, 0, 0}, {0, height, 0}, oak_log);
}

void draw_birch(const Brush& brush) {
  const int height = brush.dice(0).between(7, 9);
  brush.ball({0, height, 0}, {2, 3, 2}, Paint{birch_leaves}.sparse(85));
  brush.fill({0, 0, 0}, {0, height, 0}, birch_log);
}

void draw_spruce(const Brush& brush) {
  const int height = brush.dice(0).between(8, 14);
  brush.fill({0, height, 0}, {0, height + 2, 0}, spruce_leaves);
  for (int down = 0; down <= height - 4; ++down) {
    const int radius = std::min(1 + down / 3, 3) - down % 2;
    brush.ball({0, height - down, 0}, {radius, 0, radius}, spruce_leaves);
  }
  brush.fill({0, -1, 0}, {0, height - 1, 0}, spruce_log);
}

void draw_mangrove(const Brush& brush) {
  const int height = brush.dice(0).between(7, 10);
  brush.ball({0, height, 0}, {4, 1, 3}, Paint{mangrove_leaves}.sparse(85));
  brush.ball({1, height + 1, 0}, {2, 1, 2}, mangrove_leaves);
  brush.fill({0, 3, 0}, {0, height, 0}, mangrove_log);
  for (int turns = 0; turns < 4; ++turns) {
    const Brush side = brush.at({}, turns);
    const Dice dice = brush.dice(1 + turns);
    side.fill({0, 2, 1}, {0, 3, 1}, mangrove_roots);
    side.fill({0, 0, 2}, {0, dice[0].between(1, 2), 2}, mangrove_roots);
    side.set({1, height - 1, 2}, mangrove_leaves);
    const int tip = height - dice[1].between(3, 4);
    side.fill({1, tip, 2}, {1, height - 2, 2}, BlockState{pale_hanging_moss}.with("tip", "false"));
    side.set({1, tip, 2}, pale_hanging_moss);
  }
}

void draw_dead_tree(const Brush& brush) {
  const int height = brush.dice(0).between(4, 8);
  const Block wood = brush.region() == Region::wastes
                         ? brush.dice(1).pick({stripped_pale_oak_wood, pale_oak_wood, acacia_wood})
                         : dark_oak_wood;
  brush.fill({0, 0, 0}, {0, height, 0}, wood);
  brush.line({1, height - 1, 0}, {2, height + 1, 0}, wood);
  if (height < 6) return;
  brush.line({-1, height - 3, 0}, {-2, height - 2, 1}, wood);
  brush.fill({-2, height - 1, 1}, {-2, height, 1}, dark_oak_fence);
  brush.set({0, height + 1, 0}, dark_oak_fence);
}

void draw_shrub(const Brush& brush) {
  brush.ball({0, 1, 0}, {2, 1, 1}, {oak_leaves, azalea_leaves, flowering_azalea_leaves}, 1);
  brush.set({0, 1, 0}, oak_log);
}

void draw_boulder(const Brush& brush) {
  const Paint rock = brush.region() == Region::wastes
                         ? Paint{terracotta, granite, coal_ore}
                         : Paint{andesite, mossy_cobblestone, coal_ore};
  brush.ball({0, 0, 0}, {2, brush.dice(0).between(2, 3), brush.dice(1).between(1, 2)}, rock);
}

void draw_glass_shard(const Brush& brush) {
  const int height = brush.dice(0).between(4, 9);
  const Paint shard{purple_stained_glass, black_stained_glass, magenta_stained_glass};
  brush.ball({0, 0, 0}, {1, 1, 1}, {obsidian, blackstone, crying_obsidian});
  brush.line({0, 1, 0}, {3, height, 0}, shard);
  brush.line({1, 0, 0}, {3, height - 2, 0}, shard);
  brush.line({0, 1, 1}, {1, height / 2, 1}, shard);
}

}  // namespace rampart::refuge::landgen
