add_executable(bench_packs packs_bench.cpp)
target_include_directories(bench_packs PRIVATE ../../unit/support)
target_compile_definitions(bench_packs PRIVATE RAMPART_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_link_libraries(bench_packs PRIVATE models_convert packs_mix benchmark::benchmark_main)
