rampart_part(bench_clients .)
target_link_libraries(bench_clients PUBLIC rampart_server)

add_executable(bench_matches main.cpp)
target_link_libraries(bench_matches PRIVATE bench_clients CLI11::CLI11)
