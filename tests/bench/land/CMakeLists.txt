add_executable(bench_land land_bench.cpp)
target_link_libraries(bench_land PRIVATE refuge_land server_maps benchmark::benchmark_main)
