rampart_part(refuge_bot bot)
target_link_libraries(refuge_bot PUBLIC refuge_files land_support Rampart::gameplay Rampart::testing)
# It searches for thousands of routes.
target_compile_options(refuge_bot PRIVATE -O1)

rampart_add_plugin_test(play_refuge_through playthrough_test.cpp PLUGINS refuge)
target_link_libraries(play_refuge_through PRIVATE refuge_bot)
target_compile_definitions(play_refuge_through
                           PRIVATE REFUGE_DEFAULTS="${PROJECT_SOURCE_DIR}/config/refuge")
