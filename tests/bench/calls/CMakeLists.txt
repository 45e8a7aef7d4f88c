add_library(bench_calls MODULE calls.cpp)
target_link_libraries(bench_calls PRIVATE ${CMAKE_DL_LIBS})
set_target_properties(bench_calls PROPERTIES LIBRARY_OUTPUT_DIRECTORY ${CMAKE_BINARY_DIR}/bin)
