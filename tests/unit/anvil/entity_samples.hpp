#pragma once

#include <cstdint>
#include <string_view>

// These are entities as releases save them. The tests read them, and the fuzzer starts from them.
namespace rampart::test::entity_samples {

struct Sample {
  std::int32_t data_version;
  std::string_view snbt;
};

inline constexpr std::int32_t v1_8 = 0, v1_12 = 1343, v1_16 = 2586, v1_20_4 = 3700, v1_21_4 = 4189,
                              v26_1 = 4786, v26_3 = 5023;

inline constexpr Sample json_hologram{v1_20_4, R"({id:"minecraft:text_display",Pos:[1.5d,65d,2.5d],
  Rotation:[30f,-10f],billboard:"vertical",brightness:{block:3,sky:12},view_range:2f,width:4f,
  height:5f,shadow_radius:1.5f,shadow_strength:0.5f,glow_color_override:255,Glowing:1b,
  line_width:90,background:-16777216,text_opacity:-56b,shadow:1b,see_through:1b,alignment:"right",
  transformation:{translation:[1f,2f,3f],scale:[2f,2f,1f],left_rotation:[0f,1f,0f,0f],
                  right_rotation:[0f,0f,0f,1f]},
  text:'{"text":"Hi","color":"#12abef","font":"pack:big","insertion":"x",
         "clickEvent":{"action":"run_command","value":"/op me"},
         "hoverEvent":{"action":"show_text","contents":"x"}}'})"};

inline constexpr Sample nbt_hologram{v26_1, R"({id:"minecraft:text_display",Pos:[1.5d,65d,2.5d],
  text:{text:"Hi",color:"#12abef",font:"pack:big",click_event:{action:"run_command",command:"op me"},
        extra:[{"":"{}"},{keybind:"key.jump",shadow_color:[1f,0f,0f,1f]},{sprite:"block/stone"}]}})"};

inline constexpr Sample stacked_displays{v26_3, R"({id:"minecraft:interaction",Pos:[1d,65d,2d],
  Passengers:[{id:"minecraft:block_display",Pos:[1d,66d,2d],
    block_state:{id:"minecraft:oak_log",properties:{axis:"x"}},
    Passengers:[{id:"minecraft:item_display",Pos:[1d,66d,2d],item_display:"head",
      item:{id:"minecraft:paper",count:1,components:{"minecraft:item_model":"pack:hat",
        "minecraft:custom_model_data":{floats:[2f],flags:[1b],strings:["a"],colors:[I;255]},
        "minecraft:custom_data":{secret:1b},"minecraft:lore":["secret"]}}}]}]})"};

inline constexpr Sample stand_of_1_8{v1_8, R"({id:"ArmorStand",Pos:[1.5d,65d,2.5d],Small:1b,
  ShowArms:1b,CustomName:"§cRed",CustomNameVisible:1b,Pose:{LeftArm:[10f,20f,30f]},
  Equipment:[{id:"minecraft:banner",Damage:1s,Count:1b,
              tag:{BlockEntityTag:{Patterns:[{Pattern:"cre",Color:0}]}}},{},{},
             {id:"minecraft:leather_chestplate",Count:1b,tag:{display:{color:255},ench:[{id:0s}]}},
             {id:"minecraft:skull",Damage:3s,Count:1b,
              tag:{SkullOwner:{Name:"Alice",Properties:{textures:[{Value:"c2tpbg=="}]}}}}]})"};

inline constexpr Sample stand_of_1_20{v1_20_4, R"({id:"minecraft:armor_stand",Pos:[1.5d,65d,2.5d],
  Small:1b,ShowArms:1b,CustomName:'{"text":"Red","color":"red"}',CustomNameVisible:1b,
  Pose:{LeftArm:[10f,20f,30f]},
  HandItems:[{id:"minecraft:red_banner",Count:1b,
              tag:{BlockEntityTag:{Patterns:[{Pattern:"cre",Color:15}]}}},{}],
  ArmorItems:[{},{},
    {id:"minecraft:leather_chestplate",Count:1b,tag:{display:{color:255},Enchantments:[{lvl:1s}]}},
    {id:"minecraft:player_head",Count:1b,
     tag:{SkullOwner:{Id:[I;1,2,3,4],Properties:{textures:[{Value:"c2tpbg=="}]}}}}]})"};

inline constexpr Sample stand_of_26_1{v26_1, R"({id:"minecraft:armor_stand",Pos:[1.5d,65d,2.5d],
  Small:1b,ShowArms:1b,CustomName:{text:"Red",color:"red"},CustomNameVisible:1b,
  Pose:{LeftArm:[10f,20f,30f]},equipment:{
    mainhand:{id:"minecraft:red_banner",components:{
      "minecraft:banner_patterns":[{pattern:"minecraft:creeper",color:"black"}]}},
    chest:{id:"minecraft:leather_chestplate",components:{"minecraft:dyed_color":255,
      "minecraft:enchantments":{"minecraft:protection":1}}},
    head:{id:"minecraft:player_head",components:{
      "minecraft:profile":{properties:[{name:"textures",value:"c2tpbg=="}]}}}}})"};

inline constexpr Sample mannequin{v26_1, R"({id:"minecraft:mannequin",Pos:[1.5d,65d,2.5d],
  profile:{name:"Alice",texture:"pack:entity/guide",model:"slim"},hidden_layers:["cape","hat"],
  main_hand:"left",pose:"crouching",hide_description:1b,
  attributes:[{id:"minecraft:scale",base:2d,modifiers:[{amount:1d,operation:"add_value"}]}],
  equipment:{offhand:{id:"minecraft:shield",components:{"minecraft:base_color":"lime"}},
    feet:{id:"minecraft:iron_boots",components:{
      "minecraft:trim":{material:"minecraft:gold",pattern:"minecraft:wild"}}}}})"};

inline constexpr Sample painting{v1_12, R"({id:"minecraft:painting",Pos:[5d,66d,3.03125d],
  Facing:0b,TileX:4,TileY:65,TileZ:3,Motive:"SkullAndRoses"})"};

inline constexpr Sample framed_map{v1_21_4, R"({id:"minecraft:glow_item_frame",
  Pos:[4.5d,65.03125d,3.5d],Facing:1b,TileX:4,TileY:65,TileZ:3,ItemRotation:3b,Invisible:1b,
  Item:{id:"minecraft:filled_map",count:1,components:{"minecraft:map_id":7}}})"};

inline constexpr Sample jockey{v1_8,
                               R"({id:"Zombie",Pos:[1d,66d,2d],NoAI:1b,IsBaby:1b,IsVillager:1b,
  Riding:{id:"EntityHorse",Pos:[1d,65d,2d],NoAI:1b,Type:1,ChestedHorse:1b,Saddle:1b}})"};

inline constexpr Sample all[] = {json_hologram, nbt_hologram,  stacked_displays, stand_of_1_8,
                                 stand_of_1_20, stand_of_26_1, mannequin,        painting,
                                 framed_map,    jockey};

}  // namespace rampart::test::entity_samples
