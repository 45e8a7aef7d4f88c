rampart_part(rampart_types types)
target_link_libraries(rampart_types PUBLIC fmt::fmt)

find_package(OpenSSL REQUIRED)
find_package(ZLIB REQUIRED)
pkg_check_modules(libdeflate REQUIRED IMPORTED_TARGET libdeflate)
pkg_check_modules(Highway REQUIRED IMPORTED_TARGET GLOBAL libhwy>=1.0.3)

rampart_part(rampart_protocol codec packets versions)
target_link_libraries(rampart_protocol
  PUBLIC rampart_types
  PRIVATE OpenSSL::Crypto PkgConfig::Highway PkgConfig::libdeflate ZLIB::ZLIB)
# Highway includes this source again for each instruction set.
set_property(SOURCE codec/cipher.cpp PROPERTY SKIP_UNITY_BUILD_INCLUSION ON)
