find_package(Threads REQUIRED)

add_executable(bench_floor main.cpp)
target_link_libraries(bench_floor PRIVATE bench_clients Threads::Threads)
