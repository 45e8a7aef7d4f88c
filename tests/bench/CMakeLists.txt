find_package(benchmark REQUIRED)

add_executable(bench_rules rules_bench.cpp)
target_link_libraries(bench_rules PRIVATE etd_rules benchmark::benchmark_main)
