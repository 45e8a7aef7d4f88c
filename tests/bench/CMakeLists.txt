find_package(benchmark REQUIRED)

add_executable(bench_rules rules_bench.cpp)
target_link_libraries(bench_rules PRIVATE etd_rules etd_saves benchmark::benchmark_main)

file(GLOB lists CONFIGURE_DEPENDS */CMakeLists.txt)
foreach(list ${lists})
  get_filename_component(folder ${list} DIRECTORY)
  add_subdirectory(${folder})
endforeach()
