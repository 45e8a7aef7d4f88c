find_package(Catch2 REQUIRED)
find_package(OpenSSL REQUIRED)
find_package(rapidcheck REQUIRED)

rampart_part(test_support support)
target_link_libraries(test_support PUBLIC Catch2::Catch2 rapidcheck)
target_compile_definitions(test_support PUBLIC RAMPART_SOURCE_DIR="${PROJECT_SOURCE_DIR}")

# One program for each folder of tests: build/release/bin/test_<folder>.
function(rampart_unit_tests folder)
  file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp)
  add_executable(test_${folder} ${sources})
  target_link_libraries(test_${folder} PRIVATE test_support ${ARGN})
  add_test(NAME ${folder} COMMAND test_${folder})
endfunction()

# The cases that are tagged [.reference] read data beside the checkout. Without it they are skipped.
function(rampart_reference_tests folder)
  add_test(NAME ${folder}_reference
           COMMAND sh -c "test -d \"$1\" || exit 77; exec \"$0\" '[reference]'"
                   $<TARGET_FILE:test_${folder}> ${PROJECT_SOURCE_DIR}/../shared/reference)
  set_tests_properties(${folder}_reference PROPERTIES SKIP_RETURN_CODE 77)
endfunction()

rampart_unit_tests(protocol rampart_protocol nlohmann_json::nlohmann_json OpenSSL::Crypto
                   PkgConfig::Highway)
rampart_unit_tests(server server_admin)
rampart_unit_tests(proxies server_admin)
rampart_unit_tests(queues server_host)
rampart_unit_tests(rules etd_rules etd_play_saves)
rampart_unit_tests(progress etd_play_progress)
rampart_unit_tests(content etd_content_files etd_content_arena)
rampart_unit_tests(behemoth behemoth_scenery)
rampart_unit_tests(sim etd_sim)
rampart_unit_tests(daily etd_daily)
rampart_unit_tests(anvil server_maps)
rampart_unit_tests(admin server_admin)
rampart_unit_tests(moderation server_host)
rampart_unit_tests(hub server_host)
rampart_unit_tests(models models_convert nlohmann_json::nlohmann_json)
rampart_unit_tests(packs packs_mix nlohmann_json::nlohmann_json yaml-cpp::yaml-cpp)
rampart_unit_tests(levels etd_sim)
rampart_unit_tests(versus etd_versus_sim)
rampart_unit_tests(bunny bunny_rules)
rampart_unit_tests(bench bench_clients)
rampart_reference_tests(protocol)
rampart_reference_tests(anvil)
add_subdirectory(land/support)
rampart_unit_tests(land land_support)
