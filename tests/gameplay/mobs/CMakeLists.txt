rampart_add_plugin_test(test_mobs goals_test.cpp paths_test.cpp walking_test.cpp walls_test.cpp)
target_link_libraries(test_mobs PRIVATE Rampart::gameplay)
