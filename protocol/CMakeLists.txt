rampart_part(rampart_types types)
target_link_libraries(rampart_types PUBLIC fmt::fmt)

find_package(OpenSSL REQUIRED)
find_package(ZLIB REQUIRED)
pkg_check_modules(libdeflate REQUIRED IMPORTED_TARGET libdeflate)

rampart_part(rampart_protocol codec packets versions)
target_link_libraries(rampart_protocol
  PUBLIC rampart_types
  PRIVATE OpenSSL::Crypto PkgConfig::libdeflate ZLIB::ZLIB)
