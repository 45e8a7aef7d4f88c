// Written by tools/generate_old_worlds.py. Do not edit.
// clang-format off
// The data is from ViaVersion's Mappings and from PrismarineJS's minecraft-data.
#include "server/maps/anvil/old_tables.hpp"

namespace rampart::server::anvil::tables {

using namespace std::string_view_literals;

constexpr std::string_view property_lists[] = {
  "[]"sv,
  "[stage=0] [stage=0] [stage=0] [stage=0] [stage=0] [stage=0] [stage=0] [stage=0] [stage=1] "
  "[stage=1] [stage=1] [stage=1] [stage=1] [stage=1]"sv,
  "[level=0] [level=1] [level=2] [level=3] [level=4] [level=5] [level=6] [level=7] [level=8] "
  "[level=9] [level=10] [level=11] [level=12] [level=13] [level=14] [level=15]"sv,
  "[axis=y] [axis=y] [axis=y] [axis=y] [axis=x] [axis=x] [axis=x] [axis=x] [axis=z] [axis=z] "
  "[axis=z] [axis=z]"sv,
  "[persistent=false] [persistent=false] [persistent=false] [persistent=false] [persistent=true] "
  "[persistent=true] [persistent=true] [persistent=true] [persistent=false] [persistent=false] "
  "[persistent=false] [persistent=false] [persistent=true] [persistent=true] [persistent=true] "
  "[persistent=true]"sv,
  "[facing=down,triggered=false] [facing=up,triggered=false] [facing=north,triggered=false] "
  "[facing=south,triggered=false] [facing=west,triggered=false] [facing=east,triggered=false] "
  "[facing=down,triggered=false] [facing=down,triggered=false] [facing=down,triggered=true] "
  "[facing=up,triggered=true] [facing=north,triggered=true] [facing=south,triggered=true] "
  "[facing=west,triggered=true] [facing=east,triggered=true]"sv,
  "[note=0,powered=false]"sv,
  "[facing=south,occupied=false,part=foot] [facing=west,occupied=false,part=foot] "
  "[facing=north,occupied=false,part=foot] [facing=east,occupied=false,part=foot] "
  "[facing=south,occupied=true,part=foot] [facing=west,occupied=true,part=foot] "
  "[facing=north,occupied=true,part=foot] [facing=east,occupied=true,part=foot] "
  "[facing=south,occupied=false,part=head] [facing=west,occupied=false,part=head] "
  "[facing=north,occupied=false,part=head] [facing=east,occupied=false,part=head] "
  "[facing=south,occupied=true,part=head] [facing=west,occupied=true,part=head] "
  "[facing=north,occupied=true,part=head] [facing=east,occupied=true,part=head]"sv,
  "[powered=false,shape=north_south] [powered=false,shape=east_west] "
  "[powered=false,shape=ascending_east] [powered=false,shape=ascending_west] "
  "[powered=false,shape=ascending_north] [powered=false,shape=ascending_south] "
  "[powered=false,shape=north_south] [powered=false,shape=north_south] "
  "[powered=true,shape=north_south] [powered=true,shape=east_west] "
  "[powered=true,shape=ascending_east] [powered=true,shape=ascending_west] "
  "[powered=true,shape=ascending_north] [powered=true,shape=ascending_south]"sv,
  "[extended=false,facing=down] [extended=false,facing=up] [extended=false,facing=north] "
  "[extended=false,facing=south] [extended=false,facing=west] [extended=false,facing=east] "
  "[extended=false,facing=down] [extended=false,facing=down] [extended=true,facing=down] "
  "[extended=true,facing=up] [extended=true,facing=north] [extended=true,facing=south] "
  "[extended=true,facing=west] [extended=true,facing=east]"sv,
  "[facing=down,short=false,type=normal] [facing=up,short=false,type=normal] "
  "[facing=north,short=false,type=normal] [facing=south,short=false,type=normal] "
  "[facing=west,short=false,type=normal] [facing=east,short=false,type=normal] "
  "[facing=down,short=false,type=normal] [facing=down,short=false,type=normal] "
  "[facing=down,short=false,type=sticky] [facing=up,short=false,type=sticky] "
  "[facing=north,short=false,type=sticky] [facing=south,short=false,type=sticky] "
  "[facing=west,short=false,type=sticky] [facing=east,short=false,type=sticky]"sv,
  "[facing=down,type=normal] [facing=up,type=normal] [facing=north,type=normal] "
  "[facing=south,type=normal] [facing=west,type=normal] [facing=east,type=normal] "
  "[facing=down,type=normal] [facing=down,type=normal] [facing=down,type=sticky] "
  "[facing=up,type=sticky] [facing=north,type=sticky] [facing=south,type=sticky] "
  "[facing=west,type=sticky] [facing=east,type=sticky]"sv,
  "[type=double] [type=double] [type=double] [type=double] [type=double] [type=double] "
  "[type=double] [type=double] [] [] [type=double] [type=double] [type=double] [type=double] "
  "[type=double] []"sv,
  "[type=bottom] [type=bottom] [type=bottom] [type=bottom] [type=bottom] [type=bottom] "
  "[type=bottom] [type=bottom] [type=top] [type=top] [type=top] [type=top] [type=top] [type=top] "
  "[type=top] [type=top]"sv,
  "[facing=east] [facing=east] [facing=west] [facing=south] [facing=north] []"sv,
  "[age=0] [age=1] [age=2] [age=3] [age=4] [age=5] [age=6] [age=7] [age=8] [age=9] [age=10] "
  "[age=11] [age=12] [age=13] [age=14] [age=15]"sv,
  "[facing=east,half=bottom] [facing=west,half=bottom] [facing=south,half=bottom] "
  "[facing=north,half=bottom] [facing=east,half=top] [facing=west,half=top] "
  "[facing=south,half=top] [facing=north,half=top]"sv,
  "[facing=north,type=single] [facing=north,type=single] [facing=north,type=single] "
  "[facing=south,type=single] [facing=west,type=single] [facing=east,type=single]"sv,
  "[power=0] [power=1] [power=2] [power=3] [power=4] [power=5] [power=6] [power=7] [power=8] "
  "[power=9] [power=10] [power=11] [power=12] [power=13] [power=14] [power=15]"sv,
  "[age=0] [age=1] [age=2] [age=3] [age=4] [age=5] [age=6] [age=7]"sv,
  "[moisture=0] [moisture=1] [moisture=2] [moisture=3] [moisture=4] [moisture=5] [moisture=6] "
  "[moisture=7]"sv,
  "[facing=north,lit=false] [facing=north,lit=false] [facing=north,lit=false] "
  "[facing=south,lit=false] [facing=west,lit=false] [facing=east,lit=false]"sv,
  "[facing=north,lit=true] [facing=north,lit=true] [facing=north,lit=true] [facing=south,lit=true] "
  "[facing=west,lit=true] [facing=east,lit=true]"sv,
  "[rotation=0] [rotation=1] [rotation=2] [rotation=3] [rotation=4] [rotation=5] [rotation=6] "
  "[rotation=7] [rotation=8] [rotation=9] [rotation=10] [rotation=11] [rotation=12] [rotation=13] "
  "[rotation=14] [rotation=15]"sv,
  "[facing=east,half=lower,hinge=right,open=false,powered=false] "
  "[facing=south,half=lower,hinge=right,open=false,powered=false] "
  "[facing=west,half=lower,hinge=right,open=false,powered=false] "
  "[facing=north,half=lower,hinge=right,open=false,powered=false] "
  "[facing=east,half=lower,hinge=right,open=true,powered=false] "
  "[facing=south,half=lower,hinge=right,open=true,powered=false] "
  "[facing=west,half=lower,hinge=right,open=true,powered=false] "
  "[facing=north,half=lower,hinge=right,open=true,powered=false] "
  "[facing=east,half=upper,hinge=left,open=false,powered=false] "
  "[facing=east,half=upper,hinge=right,open=false,powered=false] "
  "[facing=east,half=upper,hinge=left,open=false,powered=true] "
  "[facing=east,half=upper,hinge=right,open=false,powered=true]"sv,
  "[facing=north] [facing=north] [facing=north] [facing=south] [facing=west] [facing=east]"sv,
  "[shape=north_south] [shape=east_west] [shape=ascending_east] [shape=ascending_west] "
  "[shape=ascending_north] [shape=ascending_south] [shape=south_east] [shape=south_west] "
  "[shape=north_west] [shape=north_east]"sv,
  "[face=ceiling,facing=west,powered=false] [face=wall,facing=east,powered=false] "
  "[face=wall,facing=west,powered=false] [face=wall,facing=south,powered=false] "
  "[face=wall,facing=north,powered=false] [face=floor,facing=north,powered=false] "
  "[face=floor,facing=west,powered=false] [face=ceiling,facing=north,powered=false] "
  "[face=ceiling,facing=west,powered=true] [face=wall,facing=east,powered=true] "
  "[face=wall,facing=west,powered=true] [face=wall,facing=south,powered=true] "
  "[face=wall,facing=north,powered=true] [face=floor,facing=north,powered=true] "
  "[face=floor,facing=west,powered=true] [face=ceiling,facing=north,powered=true]"sv,
  "[powered=false] [powered=true]"sv,"[lit=false]"sv,"[lit=true]"sv,
  "[facing=east,lit=false] [facing=east,lit=false] [facing=west,lit=false] "
  "[facing=south,lit=false] [facing=north,lit=false] [lit=false]"sv,
  "[facing=east,lit=true] [facing=east,lit=true] [facing=west,lit=true] [facing=south,lit=true] "
  "[facing=north,lit=true] [lit=true]"sv,
  "[face=ceiling,facing=north,powered=false] [face=wall,facing=east,powered=false] "
  "[face=wall,facing=west,powered=false] [face=wall,facing=south,powered=false] "
  "[face=wall,facing=north,powered=false] [face=floor,facing=north,powered=false] "
  "[face=ceiling,facing=north,powered=false] [face=ceiling,facing=north,powered=false] "
  "[face=ceiling,facing=north,powered=true] [face=wall,facing=east,powered=true] "
  "[face=wall,facing=west,powered=true] [face=wall,facing=south,powered=true] "
  "[face=wall,facing=north,powered=true] [face=floor,facing=north,powered=true]"sv,
  "[layers=1] [layers=2] [layers=3] [layers=4] [layers=5] [layers=6] [layers=7] [layers=8]"sv,
  "[has_record=false] [has_record=true]"sv,
  "[facing=south] [facing=west] [facing=north] [facing=east]"sv,"[axis=x] [axis=x] [axis=z]"sv,
  "[bites=0] [bites=1] [bites=2] [bites=3] [bites=4] [bites=5] [bites=6]"sv,
  "[delay=1,facing=south,powered=false] [delay=1,facing=west,powered=false] "
  "[delay=1,facing=north,powered=false] [delay=1,facing=east,powered=false] "
  "[delay=2,facing=south,powered=false] [delay=2,facing=west,powered=false] "
  "[delay=2,facing=north,powered=false] [delay=2,facing=east,powered=false] "
  "[delay=3,facing=south,powered=false] [delay=3,facing=west,powered=false] "
  "[delay=3,facing=north,powered=false] [delay=3,facing=east,powered=false] "
  "[delay=4,facing=south,powered=false] [delay=4,facing=west,powered=false] "
  "[delay=4,facing=north,powered=false] [delay=4,facing=east,powered=false]"sv,
  "[delay=1,facing=south,powered=true] [delay=1,facing=west,powered=true] "
  "[delay=1,facing=north,powered=true] [delay=1,facing=east,powered=true] "
  "[delay=2,facing=south,powered=true] [delay=2,facing=west,powered=true] "
  "[delay=2,facing=north,powered=true] [delay=2,facing=east,powered=true] "
  "[delay=3,facing=south,powered=true] [delay=3,facing=west,powered=true] "
  "[delay=3,facing=north,powered=true] [delay=3,facing=east,powered=true] "
  "[delay=4,facing=south,powered=true] [delay=4,facing=west,powered=true] "
  "[delay=4,facing=north,powered=true] [delay=4,facing=east,powered=true]"sv,
  "[facing=north,half=bottom,open=false,powered=false] "
  "[facing=south,half=bottom,open=false,powered=false] "
  "[facing=west,half=bottom,open=false,powered=false] "
  "[facing=east,half=bottom,open=false,powered=false] "
  "[facing=north,half=bottom,open=true,powered=false] "
  "[facing=south,half=bottom,open=true,powered=false] "
  "[facing=west,half=bottom,open=true,powered=false] "
  "[facing=east,half=bottom,open=true,powered=false] "
  "[facing=north,half=top,open=false,powered=false] "
  "[facing=south,half=top,open=false,powered=false] "
  "[facing=west,half=top,open=false,powered=false] [facing=east,half=top,open=false,powered=false] "
  "[facing=north,half=top,open=true,powered=false] [facing=south,half=top,open=true,powered=false] "
  "[facing=west,half=top,open=true,powered=false] [facing=east,half=top,open=true,powered=false]"sv,
  "[down=false,east=false,north=false,south=false,up=false,west=false] "
  "[down=false,east=false,north=true,south=false,up=true,west=true] "
  "[down=false,east=false,north=true,south=false,up=true,west=false] "
  "[down=false,east=true,north=true,south=false,up=true,west=false] "
  "[down=false,east=false,north=false,south=false,up=true,west=true] "
  "[down=false,east=false,north=false,south=false,up=true,west=false] "
  "[down=false,east=true,north=false,south=false,up=true,west=false] "
  "[down=false,east=false,north=false,south=true,up=true,west=true] "
  "[down=false,east=false,north=false,south=true,up=true,west=false] "
  "[down=false,east=true,north=false,south=true,up=true,west=false] "
  "[down=false,east=true,north=true,south=true,up=false,west=true] "
  "[down=false,east=false,north=false,south=false,up=false,west=false] "
  "[down=false,east=false,north=false,south=false,up=false,west=false] "
  "[down=false,east=false,north=false,south=false,up=false,west=false] "
  "[down=true,east=true,north=true,south=true,up=true,west=true] "
  "[down=true,east=true,north=true,south=true,up=true,west=true]"sv,
  "[east=false,north=false,south=false,up=false,west=false] "
  "[east=false,north=false,south=true,up=false,west=false] "
  "[east=false,north=false,south=false,up=false,west=true] "
  "[east=false,north=false,south=true,up=false,west=true] "
  "[east=false,north=true,south=false,up=false,west=false] "
  "[east=false,north=true,south=true,up=false,west=false] "
  "[east=false,north=true,south=false,up=false,west=true] "
  "[east=false,north=true,south=true,up=false,west=true] "
  "[east=true,north=false,south=false,up=false,west=false] "
  "[east=true,north=false,south=true,up=false,west=false] "
  "[east=true,north=false,south=false,up=false,west=true] "
  "[east=true,north=false,south=true,up=false,west=true] "
  "[east=true,north=true,south=false,up=false,west=false] "
  "[east=true,north=true,south=true,up=false,west=false] "
  "[east=true,north=true,south=false,up=false,west=true] "
  "[east=true,north=true,south=true,up=false,west=true]"sv,
  "[facing=south,open=false,powered=false] [facing=west,open=false,powered=false] "
  "[facing=north,open=false,powered=false] [facing=east,open=false,powered=false] "
  "[facing=south,open=true,powered=false] [facing=west,open=true,powered=false] "
  "[facing=north,open=true,powered=false] [facing=east,open=true,powered=false] "
  "[facing=south,open=false,powered=true] [facing=west,open=false,powered=true] "
  "[facing=north,open=false,powered=true] [facing=east,open=false,powered=true] "
  "[facing=south,open=true,powered=true] [facing=west,open=true,powered=true] "
  "[facing=north,open=true,powered=true] [facing=east,open=true,powered=true]"sv,
  "[age=0] [age=1] [age=2] [age=3]"sv,
  "[has_bottle_0=false,has_bottle_1=false,has_bottle_2=false] "
  "[has_bottle_0=true,has_bottle_1=false,has_bottle_2=false] "
  "[has_bottle_0=false,has_bottle_1=true,has_bottle_2=false] "
  "[has_bottle_0=true,has_bottle_1=true,has_bottle_2=false] "
  "[has_bottle_0=false,has_bottle_1=false,has_bottle_2=true] "
  "[has_bottle_0=true,has_bottle_1=false,has_bottle_2=true] "
  "[has_bottle_0=false,has_bottle_1=true,has_bottle_2=true] "
  "[has_bottle_0=true,has_bottle_1=true,has_bottle_2=true]"sv,
  "[level=0] [level=1] [level=2] [level=3]"sv,
  "[eye=false,facing=south] [eye=false,facing=west] [eye=false,facing=north] "
  "[eye=false,facing=east] [eye=true,facing=south] [eye=true,facing=west] [eye=true,facing=north] "
  "[eye=true,facing=east]"sv,
  "[type=double]"sv,
  "[type=bottom] [type=bottom] [type=bottom] [type=bottom] [type=bottom] [type=bottom] "
  "[type=bottom] [type=bottom] [type=top] [type=top] [type=top] [type=top] [type=top] [type=top]"sv,
  "[age=0,facing=south] [age=0,facing=west] [age=0,facing=north] [age=0,facing=east] "
  "[age=1,facing=south] [age=1,facing=west] [age=1,facing=north] [age=1,facing=east] "
  "[age=2,facing=south] [age=2,facing=west] [age=2,facing=north] [age=2,facing=east]"sv,
  "[attached=false,facing=south,powered=false] [attached=false,facing=west,powered=false] "
  "[attached=false,facing=north,powered=false] [attached=false,facing=east,powered=false] "
  "[attached=true,facing=south,powered=false] [attached=true,facing=west,powered=false] "
  "[attached=true,facing=north,powered=false] [attached=true,facing=east,powered=false] "
  "[attached=false,facing=south,powered=true] [attached=false,facing=west,powered=true] "
  "[attached=false,facing=north,powered=true] [attached=false,facing=east,powered=true] "
  "[attached=true,facing=south,powered=true] [attached=true,facing=west,powered=true] "
  "[attached=true,facing=north,powered=true] [attached=true,facing=east,powered=true]"sv,
  "[attached=false,disarmed=false,powered=false] [attached=false,disarmed=false,powered=true] "
  "[attached=false,disarmed=false,powered=false] [attached=false,disarmed=false,powered=true] "
  "[attached=true,disarmed=false,powered=false] [attached=true,disarmed=false,powered=true] "
  "[attached=true,disarmed=false,powered=false] [attached=true,disarmed=false,powered=true] "
  "[attached=false,disarmed=true,powered=false] [attached=false,disarmed=true,powered=true] "
  "[attached=false,disarmed=true,powered=false] [attached=false,disarmed=true,powered=true] "
  "[attached=true,disarmed=true,powered=false] [attached=true,disarmed=true,powered=true] "
  "[attached=true,disarmed=true,powered=false]"sv,
  "[conditional=false,facing=down] [conditional=false,facing=up] [conditional=false,facing=north] "
  "[conditional=false,facing=south] [conditional=false,facing=west] "
  "[conditional=false,facing=east] [conditional=false,facing=down] [conditional=false,facing=down] "
  "[conditional=true,facing=down] [conditional=true,facing=up] [conditional=true,facing=north] "
  "[conditional=true,facing=south] [conditional=true,facing=west] [conditional=true,facing=east]"sv,
  "[rotation=0] [rotation=0] [facing=north] [facing=south] [facing=west] [facing=east] "
  "[rotation=0] [rotation=0] [rotation=0] [rotation=0] [facing=north] [facing=south] [facing=west] "
  "[facing=east]"sv,
  "[facing=south] [facing=west] [facing=north] [facing=east] [facing=south] [facing=west] "
  "[facing=north] [facing=east] [facing=south] [facing=west] [facing=north] [facing=east]"sv,
  "[facing=south,mode=compare,powered=false] [facing=west,mode=compare,powered=false] "
  "[facing=north,mode=compare,powered=false] [facing=east,mode=compare,powered=false] "
  "[facing=south,mode=subtract,powered=false] [facing=west,mode=subtract,powered=false] "
  "[facing=north,mode=subtract,powered=false] [facing=east,mode=subtract,powered=false] "
  "[facing=south,mode=compare,powered=true] [facing=west,mode=compare,powered=true] "
  "[facing=north,mode=compare,powered=true] [facing=east,mode=compare,powered=true] "
  "[facing=south,mode=subtract,powered=true] [facing=west,mode=subtract,powered=true] "
  "[facing=north,mode=subtract,powered=true] [facing=east,mode=subtract,powered=true]"sv,
  "[inverted=false,power=0] [inverted=false,power=1] [inverted=false,power=2] "
  "[inverted=false,power=3] [inverted=false,power=4] [inverted=false,power=5] "
  "[inverted=false,power=6] [inverted=false,power=7] [inverted=false,power=8] "
  "[inverted=false,power=9] [inverted=false,power=10] [inverted=false,power=11] "
  "[inverted=false,power=12] [inverted=false,power=13] [inverted=false,power=14] "
  "[inverted=false,power=15]"sv,
  "[enabled=true,facing=down] [enabled=true,facing=down] [enabled=true,facing=north] "
  "[enabled=true,facing=south] [enabled=true,facing=west] [enabled=true,facing=east] "
  "[enabled=true,facing=down] [enabled=true,facing=down] [enabled=false,facing=down] "
  "[enabled=true,facing=down] [enabled=false,facing=north] [enabled=false,facing=south] "
  "[enabled=false,facing=west] [enabled=false,facing=east]"sv,
  "[] [] [axis=y] [axis=x] [axis=z] [] [axis=x] [] [] [] [axis=z]"sv,
  "[persistent=false] [persistent=false] [persistent=false] [persistent=false] [persistent=true] "
  "[persistent=true] [persistent=false] [persistent=false] [persistent=false] [persistent=false] "
  "[persistent=false] [persistent=false] [persistent=true] [persistent=true]"sv,
  "[axis=y] [axis=y] [axis=y] [axis=y] [axis=x] [axis=x] [axis=y] [axis=y] [axis=z] [axis=z]"sv,
  "[axis=y] [axis=y] [axis=y] [axis=y] [axis=x] [axis=y] [axis=y] [axis=y] [axis=z]"sv,
  "[half=lower] [half=lower] [half=lower] [half=lower] [half=lower] [half=lower] [half=lower] "
  "[half=lower] [half=upper] [half=upper] [half=upper] [half=upper] [half=upper] [half=upper]"sv,
  "[inverted=true,power=0] [inverted=true,power=1] [inverted=true,power=2] [inverted=true,power=3] "
  "[inverted=true,power=4] [inverted=true,power=5] [inverted=true,power=6] [inverted=true,power=7] "
  "[inverted=true,power=8] [inverted=true,power=9] [inverted=true,power=10] "
  "[inverted=true,power=11] [inverted=true,power=12] [inverted=true,power=13] "
  "[inverted=true,power=14] [inverted=true,power=15]"sv,
  "[type=double] [type=double] [type=double] [type=double] [type=double] [type=double] "
  "[type=double] [type=double] []"sv,
  "[type=bottom] [type=bottom] [type=bottom] [type=bottom] [type=bottom] [type=bottom] "
  "[type=bottom] [type=bottom] [type=top]"sv,
  "[facing=down] [facing=up] [facing=north] [facing=south] [facing=west] [facing=east]"sv,
  "[age=0] [age=1] [age=2] [age=3] [age=4] [age=5]"sv,
  "[facing=down,powered=false] [facing=up,powered=false] [facing=north,powered=false] "
  "[facing=south,powered=false] [facing=west,powered=false] [facing=east,powered=false] "
  "[facing=down,powered=false] [facing=down,powered=false] [facing=down,powered=true] "
  "[facing=up,powered=true] [facing=north,powered=true] [facing=south,powered=true] "
  "[facing=west,powered=true] [facing=east,powered=true]"sv,
  "[mode=save] [mode=load] [mode=corner] [mode=data]"sv,
};

constexpr NumberedBlock numbered_blocks[] = {
  {"air",0},
  {"stone granite polished_granite diorite polished_diorite andesite polished_andesite",0},
  {"grass_block",0},{"dirt coarse_dirt podzol",0},{"cobblestone",0},
  {"oak_planks spruce_planks birch_planks jungle_planks acacia_planks dark_oak_planks",0},
  {"oak_sapling spruce_sapling birch_sapling jungle_sapling acacia_sapling dark_oak_sapling "
  "oak_sapling oak_sapling oak_sapling spruce_sapling birch_sapling jungle_sapling acacia_sapling "
  "dark_oak_sapling",1},
  {"bedrock",0},{"water",2},{"water",2},{"lava",2},{"lava",2},{"sand red_sand",0},{"gravel",0},
  {"gold_ore",0},{"iron_ore",0},{"coal_ore",0},
  {"oak_log spruce_log birch_log jungle_log oak_log spruce_log birch_log jungle_log oak_log "
  "spruce_log birch_log jungle_log oak_wood spruce_wood birch_wood jungle_wood",3},
  {"oak_leaves spruce_leaves birch_leaves jungle_leaves oak_leaves spruce_leaves birch_leaves "
  "jungle_leaves oak_leaves spruce_leaves birch_leaves jungle_leaves oak_leaves spruce_leaves "
  "birch_leaves jungle_leaves",4},
  {"sponge wet_sponge",0},{"glass",0},{"lapis_ore",0},{"lapis_block",0},{"dispenser",5},
  {"sandstone chiseled_sandstone cut_sandstone",0},{"note_block",6},{"red_bed",7},
  {"powered_rail",8},{"detector_rail",8},{"sticky_piston",9},{"cobweb",0},
  {"dead_bush grass fern",0},{"dead_bush",0},{"piston",9},{"piston_head",10},
  {"white_wool orange_wool magenta_wool light_blue_wool yellow_wool lime_wool pink_wool gray_wool "
  "light_gray_wool cyan_wool purple_wool blue_wool brown_wool green_wool red_wool black_wool",0},
  {"moving_piston",11},{"dandelion",0},
  {"poppy blue_orchid allium azure_bluet red_tulip orange_tulip white_tulip pink_tulip oxeye_daisy",0},
  {"brown_mushroom",0},{"red_mushroom",0},{"gold_block",0},{"iron_block",0},
  {"stone_slab sandstone_slab petrified_oak_slab cobblestone_slab brick_slab stone_brick_slab "
  "nether_brick_slab quartz_slab smooth_stone smooth_sandstone petrified_oak_slab cobblestone_slab "
  "brick_slab stone_brick_slab nether_brick_slab smooth_quartz",12},
  {"stone_slab sandstone_slab petrified_oak_slab cobblestone_slab brick_slab stone_brick_slab "
  "nether_brick_slab quartz_slab stone_slab sandstone_slab petrified_oak_slab cobblestone_slab "
  "brick_slab stone_brick_slab nether_brick_slab quartz_slab",13},
  {"bricks",0},{"tnt",0},{"bookshelf",0},{"mossy_cobblestone",0},{"obsidian",0},
  {"wall_torch wall_torch wall_torch wall_torch wall_torch torch",14},{"fire",15},{"spawner",0},
  {"oak_stairs",16},{"chest",17},{"redstone_wire",18},{"diamond_ore",0},{"diamond_block",0},
  {"crafting_table",0},{"wheat",19},{"farmland",20},{"furnace",21},{"furnace",22},{"sign",23},
  {"oak_door",24},{"ladder",25},{"rail",26},{"cobblestone_stairs",16},{"wall_sign",25},{"lever",27},
  {"stone_pressure_plate",28},{"iron_door",24},{"oak_pressure_plate",28},{"redstone_ore",29},
  {"redstone_ore",30},
  {"redstone_wall_torch redstone_wall_torch redstone_wall_torch redstone_wall_torch "
  "redstone_wall_torch redstone_torch",31},
  {"redstone_wall_torch redstone_wall_torch redstone_wall_torch redstone_wall_torch "
  "redstone_wall_torch redstone_torch",32},
  {"stone_button",33},{"snow",34},{"ice",0},{"snow_block",0},{"cactus",15},{"clay",0},
  {"sugar_cane",15},{"jukebox",35},{"oak_fence",0},{"carved_pumpkin",36},{"netherrack",0},
  {"soul_sand",0},{"glowstone",0},{"nether_portal",37},{"jack_o_lantern",36},{"cake",38},
  {"repeater",39},{"repeater",40},
  {"white_stained_glass orange_stained_glass magenta_stained_glass light_blue_stained_glass "
  "yellow_stained_glass lime_stained_glass pink_stained_glass gray_stained_glass "
  "light_gray_stained_glass cyan_stained_glass purple_stained_glass blue_stained_glass "
  "brown_stained_glass green_stained_glass red_stained_glass black_stained_glass",0},
  {"oak_trapdoor",41},
  {"infested_stone infested_cobblestone infested_stone_bricks infested_mossy_stone_bricks "
  "infested_cracked_stone_bricks infested_chiseled_stone_bricks",0},
  {"stone_bricks mossy_stone_bricks cracked_stone_bricks chiseled_stone_bricks",0},
  {"brown_mushroom_block brown_mushroom_block brown_mushroom_block brown_mushroom_block "
  "brown_mushroom_block brown_mushroom_block brown_mushroom_block brown_mushroom_block "
  "brown_mushroom_block brown_mushroom_block mushroom_stem brown_mushroom_block "
  "brown_mushroom_block brown_mushroom_block brown_mushroom_block mushroom_stem",42},
  {"red_mushroom_block red_mushroom_block red_mushroom_block red_mushroom_block red_mushroom_block "
  "red_mushroom_block red_mushroom_block red_mushroom_block red_mushroom_block red_mushroom_block "
  "mushroom_stem red_mushroom_block red_mushroom_block red_mushroom_block red_mushroom_block "
  "mushroom_stem",42},
  {"iron_bars",0},{"glass_pane",0},{"melon",0},{"pumpkin_stem",19},{"melon_stem",19},{"vine",43},
  {"oak_fence_gate",44},{"brick_stairs",16},{"stone_brick_stairs",16},{"mycelium",0},{"lily_pad",0},
  {"nether_bricks",0},{"nether_brick_fence",0},{"nether_brick_stairs",16},{"nether_wart",45},
  {"enchanting_table",0},{"brewing_stand",46},{"cauldron",47},{"end_portal",0},
  {"end_portal_frame",48},{"end_stone",0},{"dragon_egg",0},{"redstone_lamp",29},
  {"redstone_lamp",30},{"oak_slab spruce_slab birch_slab jungle_slab acacia_slab dark_oak_slab",49},
  {"oak_slab spruce_slab birch_slab jungle_slab acacia_slab dark_oak_slab oak_slab oak_slab "
  "oak_slab spruce_slab birch_slab jungle_slab acacia_slab dark_oak_slab",50},
  {"cocoa",51},{"sandstone_stairs",16},{"emerald_ore",0},{"ender_chest",25},{"tripwire_hook",52},
  {"tripwire",53},{"emerald_block",0},{"spruce_stairs",16},{"birch_stairs",16},{"jungle_stairs",16},
  {"command_block",54},{"beacon",0},{"cobblestone_wall mossy_cobblestone_wall",0},{"flower_pot",0},
  {"carrots",19},{"potatoes",19},{"oak_button",33},
  {"skeleton_skull skeleton_skull skeleton_wall_skull skeleton_wall_skull skeleton_wall_skull "
  "skeleton_wall_skull skeleton_skull skeleton_skull skeleton_skull skeleton_skull "
  "skeleton_wall_skull skeleton_wall_skull skeleton_wall_skull skeleton_wall_skull",55},
  {"anvil anvil anvil anvil chipped_anvil chipped_anvil chipped_anvil chipped_anvil damaged_anvil "
  "damaged_anvil damaged_anvil damaged_anvil",56},
  {"trapped_chest",17},{"light_weighted_pressure_plate",18},{"heavy_weighted_pressure_plate",18},
  {"comparator",57},{"comparator",57},{"daylight_detector",58},{"redstone_block",0},
  {"nether_quartz_ore",0},{"hopper",59},
  {"quartz_block chiseled_quartz_block quartz_pillar quartz_pillar quartz_pillar quartz_block "
  "quartz_pillar quartz_block quartz_block quartz_block quartz_pillar",60},
  {"quartz_stairs",16},{"activator_rail",8},{"dropper",5},
  {"white_terracotta orange_terracotta magenta_terracotta light_blue_terracotta yellow_terracotta "
  "lime_terracotta pink_terracotta gray_terracotta light_gray_terracotta cyan_terracotta "
  "purple_terracotta blue_terracotta brown_terracotta green_terracotta red_terracotta "
  "black_terracotta",0},
  {"white_stained_glass_pane orange_stained_glass_pane magenta_stained_glass_pane "
  "light_blue_stained_glass_pane yellow_stained_glass_pane lime_stained_glass_pane "
  "pink_stained_glass_pane gray_stained_glass_pane light_gray_stained_glass_pane "
  "cyan_stained_glass_pane purple_stained_glass_pane blue_stained_glass_pane "
  "brown_stained_glass_pane green_stained_glass_pane red_stained_glass_pane "
  "black_stained_glass_pane",0},
  {"acacia_leaves dark_oak_leaves acacia_leaves acacia_leaves acacia_leaves dark_oak_leaves "
  "acacia_leaves acacia_leaves acacia_leaves dark_oak_leaves acacia_leaves acacia_leaves "
  "acacia_leaves dark_oak_leaves",61},
  {"acacia_log dark_oak_log acacia_log acacia_log acacia_log dark_oak_log acacia_log acacia_log "
  "acacia_log dark_oak_log acacia_log acacia_log acacia_wood dark_oak_wood",62},
  {"acacia_stairs",16},{"dark_oak_stairs",16},{"slime_block",0},{"barrier",0},{"iron_trapdoor",41},
  {"prismarine prismarine_bricks dark_prismarine",0},{"sea_lantern",0},{"hay_block",63},
  {"white_carpet orange_carpet magenta_carpet light_blue_carpet yellow_carpet lime_carpet "
  "pink_carpet gray_carpet light_gray_carpet cyan_carpet purple_carpet blue_carpet brown_carpet "
  "green_carpet red_carpet black_carpet",0},
  {"terracotta",0},{"coal_block",0},{"packed_ice",0},
  {"sunflower lilac tall_grass large_fern rose_bush peony sunflower sunflower peony peony peony "
  "peony rose_bush peony",64},
  {"white_banner",23},{"white_wall_banner",25},{"daylight_detector",65},
  {"red_sandstone chiseled_red_sandstone cut_red_sandstone",0},{"red_sandstone_stairs",16},
  {"red_sandstone_slab red_sandstone_slab red_sandstone_slab red_sandstone_slab red_sandstone_slab "
  "red_sandstone_slab red_sandstone_slab red_sandstone_slab smooth_red_sandstone",66},
  {"red_sandstone_slab",67},{"spruce_fence_gate",44},{"birch_fence_gate",44},
  {"jungle_fence_gate",44},{"dark_oak_fence_gate",44},{"acacia_fence_gate",44},{"spruce_fence",0},
  {"birch_fence",0},{"jungle_fence",0},{"dark_oak_fence",0},{"acacia_fence",0},{"spruce_door",24},
  {"birch_door",24},{"jungle_door",24},{"acacia_door",24},{"dark_oak_door",24},{"end_rod",68},
  {"chorus_plant",0},{"chorus_flower",69},{"purpur_block",0},{"purpur_pillar",63},
  {"purpur_stairs",16},{"purpur_slab",49},{"purpur_slab",67},{"end_stone_bricks",0},
  {"beetroots",45},{"grass_path",0},{"end_gateway",0},{"repeating_command_block",54},
  {"chain_command_block",54},{"frosted_ice",45},{"magma_block",0},{"nether_wart_block",0},
  {"red_nether_bricks",0},{"bone_block",63},{"structure_void",0},{"observer",70},
  {"white_shulker_box",68},{"orange_shulker_box",68},{"magenta_shulker_box",68},
  {"light_blue_shulker_box",68},{"yellow_shulker_box",68},{"lime_shulker_box",68},
  {"pink_shulker_box",68},{"gray_shulker_box",68},{"light_gray_shulker_box",68},
  {"cyan_shulker_box",68},{"purple_shulker_box",68},{"blue_shulker_box",68},
  {"brown_shulker_box",68},{"green_shulker_box",68},{"red_shulker_box",68},{"black_shulker_box",68},
  {"white_glazed_terracotta",36},{"orange_glazed_terracotta",36},{"magenta_glazed_terracotta",36},
  {"light_blue_glazed_terracotta",36},{"yellow_glazed_terracotta",36},{"lime_glazed_terracotta",36},
  {"pink_glazed_terracotta",36},{"gray_glazed_terracotta",36},{"light_gray_glazed_terracotta",36},
  {"cyan_glazed_terracotta",36},{"purple_glazed_terracotta",36},{"blue_glazed_terracotta",36},
  {"brown_glazed_terracotta",36},{"green_glazed_terracotta",36},{"red_glazed_terracotta",36},
  {"black_glazed_terracotta",36},
  {"white_concrete orange_concrete magenta_concrete light_blue_concrete yellow_concrete "
  "lime_concrete pink_concrete gray_concrete light_gray_concrete cyan_concrete purple_concrete "
  "blue_concrete brown_concrete green_concrete red_concrete black_concrete",0},
  {"white_concrete_powder orange_concrete_powder magenta_concrete_powder light_blue_concrete_powder "
  "yellow_concrete_powder lime_concrete_powder pink_concrete_powder gray_concrete_powder "
  "light_gray_concrete_powder cyan_concrete_powder purple_concrete_powder blue_concrete_powder "
  "brown_concrete_powder green_concrete_powder red_concrete_powder black_concrete_powder",0},
  {"",0},{"",0},{"structure_block",71},
};

constexpr OldBiome old_biome_rows[] = {
  {"badlands_plateau",39},{"bamboo_jungle_hills",169},{"birch_forest_hills",28},
  {"dark_forest_hills",157},{"deep_warm_ocean",47},{"desert_hills",17},{"desert_lakes",130},
  {"giant_spruce_taiga",160},{"giant_spruce_taiga_hills",161},{"giant_tree_taiga",32},
  {"giant_tree_taiga_hills",33},{"gravelly_mountains",131},{"jungle_edge",23},{"jungle_hills",22},
  {"modified_badlands_plateau",167},{"modified_gravelly_mountains",162},{"modified_jungle",149},
  {"modified_jungle_edge",151},{"modified_wooded_badlands_plateau",166},{"mountain_edge",20},
  {"mountains",3},{"mushroom_field_shore",15},{"nether",8},{"shattered_savanna",163},
  {"shattered_savanna_plateau",164},{"snowy_mountains",13},{"snowy_taiga_hills",31},
  {"snowy_taiga_mountains",158},{"snowy_tundra",12},{"stone_shore",25},{"swamp_hills",134},
  {"taiga_hills",19},{"taiga_mountains",133},{"tall_birch_forest",155},{"tall_birch_hills",156},
  {"wooded_badlands_plateau",38},{"wooded_hills",18},{"wooded_mountains",34},
};
constexpr std::span<const OldBiome> old_biomes = old_biome_rows;

}  // namespace rampart::server::anvil::tables
