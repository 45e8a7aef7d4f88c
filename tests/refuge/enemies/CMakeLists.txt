rampart_add_plugin(proving_ground proving_ground.cpp DEFAULTS ${PROJECT_SOURCE_DIR}/config/refuge)

file(GLOB sources CONFIGURE_DEPENDS *_test.cpp)
rampart_add_plugin_test(test_refuge_enemies ${sources} PLUGINS proving_ground)
target_link_libraries(test_refuge_enemies PRIVATE refuge_enemies)
