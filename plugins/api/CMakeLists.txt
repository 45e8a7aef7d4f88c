find_package(OpenSSL 3 REQUIRED)
pkg_check_modules(LibZip REQUIRED IMPORTED_TARGET GLOBAL libzip)

rampart_part(rampart_api .)
add_library(Rampart::api ALIAS rampart_api)
target_compile_features(rampart_api PUBLIC cxx_std_20)
target_link_libraries(rampart_api PUBLIC rampart_types PRIVATE OpenSSL::Crypto PkgConfig::LibZip)

# What a game's rules may use without seeing the rest of the API.
add_library(rampart_rules INTERFACE)
rampart_link_folder(rampart_rules rules)
target_include_directories(rampart_rules INTERFACE ${CMAKE_BINARY_DIR}/include/rampart_rules)

# Reading files and YAML, for a part that must not see the rest of the API. Their sources are objects
# of their own, so that a program which uses nothing else does not need the API's libraries.
add_library(rampart_files INTERFACE)
rampart_link_folder(rampart_files files.hpp)
rampart_link_folder(rampart_files saved_worlds.hpp)
rampart_link_folder(rampart_files yaml.hpp)
target_include_directories(rampart_files INTERFACE ${CMAKE_BINARY_DIR}/include/rampart_files)
target_link_libraries(rampart_files INTERFACE $<LINK_ONLY:rampart_api>)
set_property(SOURCE files.cpp saved_worlds.cpp PROPERTY SKIP_UNITY_BUILD_INCLUSION ON)
