rampart_add_plugin_test(test_worlds beat_test.cpp blocks_test.cpp environments_test.cpp
                        light_test.cpp saving_test.cpp sections_test.cpp sky_test.cpp
                        streaming_test.cpp PLUGINS lands)
target_link_libraries(test_worlds PRIVATE server_world)
