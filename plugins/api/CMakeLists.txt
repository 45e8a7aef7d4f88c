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
