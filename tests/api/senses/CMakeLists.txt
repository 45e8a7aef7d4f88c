rampart_add_plugin_test(test_senses biome_test.cpp maps_test.cpp PLUGINS lands)
