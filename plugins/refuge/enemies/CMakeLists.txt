rampart_part(refuge_enemies .)
# The creatures use only the interface of the land, so their tests need no generator.
rampart_link_folder(refuge_enemies ../land)
# These two read large headers that the others do not need.
set_property(SOURCE bestiary.cpp memory.cpp PROPERTY SKIP_UNITY_BUILD_INCLUSION ON)
target_link_libraries(refuge_enemies PUBLIC Rampart::gameplay refuge_reading
                      PRIVATE nlohmann_json::nlohmann_json)
