# Each program is compiled as one unit, so that the headers that its files share are read once.
set(CMAKE_UNITY_BUILD ${RAMPART_UNITY})
set(CMAKE_UNITY_BUILD_BATCH_SIZE 0)

add_custom_target(test_plugins)
add_subdirectory(bench)
add_subdirectory(fuzz)

# Optimising the tests would triple their build time and show nothing.
add_compile_options(-O0)

add_subdirectory(unit)
add_subdirectory(clock)
add_subdirectory(plugins)
add_subdirectory(sdk)
add_subdirectory(games)
add_subdirectory(refuge)
add_subdirectory(conformance/minestom)

# Each part of the plugin API and of the gameplay library has a folder of tests.
file(GLOB parts CONFIGURE_DEPENDS api/*/CMakeLists.txt gameplay/*/CMakeLists.txt)
foreach(part ${parts})
  cmake_path(GET part PARENT_PATH folder)
  add_subdirectory(${folder})
endforeach()
