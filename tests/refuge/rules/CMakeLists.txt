file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(test_refuge ${sources})
target_link_libraries(test_refuge PRIVATE test_support refuge_files)
add_test(NAME refuge COMMAND test_refuge)
