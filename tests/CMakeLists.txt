add_subdirectory(unit)
add_subdirectory(plugins)
add_subdirectory(bench)
add_subdirectory(conformance/minestom)
