# stb_perlin is compiled from its header, so that it rounds as the rest of the generator does.
find_path(STB_INCLUDE_DIR stb/stb_perlin.h REQUIRED)

rampart_part(refuge_land .)
target_include_directories(refuge_land SYSTEM PRIVATE ${STB_INCLUDE_DIR})
target_link_libraries(refuge_land PUBLIC rampart_api)
