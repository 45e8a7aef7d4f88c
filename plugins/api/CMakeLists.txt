find_package(OpenSSL 3 REQUIRED)
pkg_check_modules(LibZip REQUIRED IMPORTED_TARGET GLOBAL libzip)

rampart_part(rampart_api .)
target_link_libraries(rampart_api PUBLIC rampart_types PRIVATE OpenSSL::Crypto PkgConfig::LibZip)
