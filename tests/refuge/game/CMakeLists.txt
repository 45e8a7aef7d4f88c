file(GLOB sources CONFIGURE_DEPENDS *.cpp)
rampart_add_plugin_test(play_refuge ${sources} PLUGINS refuge)
target_link_libraries(play_refuge PRIVATE refuge_rules)
target_compile_definitions(play_refuge PRIVATE REFUGE_DEFAULTS="${PROJECT_SOURCE_DIR}/config/refuge")
