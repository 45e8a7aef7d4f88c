# The bundled games' plugin layers, played through the published harness.
function(rampart_game_tests game)
  file(GLOB sources CONFIGURE_DEPENDS ${game}/*.cpp)
  rampart_add_plugin_test(play_${game} ${sources} PLUGINS ${ARGN})
  target_include_directories(play_${game} PRIVATE .)
endfunction()

rampart_game_tests(behemoth behemoth eternaltd)
rampart_game_tests(bunny bunny eternaltd)
rampart_game_tests(eternaltd eternaltd etd_observer)

rampart_add_plugin(short_versus short_versus.cpp DEFAULTS ${PROJECT_SOURCE_DIR}/config/eternaltd)
target_link_libraries(short_versus PRIVATE etd_versus_lobby)
rampart_game_tests(versus short_versus)
