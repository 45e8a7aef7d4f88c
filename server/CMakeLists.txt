find_package(OpenSSL 3 REQUIRED)
find_package(CURL REQUIRED)
find_package(SQLite3 3.38 REQUIRED)
find_package(ZLIB REQUIRED)
find_package(spdlog REQUIRED)
find_package(Threads REQUIRED)
pkg_check_modules(MicroHttpd REQUIRED IMPORTED_TARGET libmicrohttpd)
pkg_check_modules(Decompressors REQUIRED IMPORTED_TARGET liblz4 libdeflate)
pkg_check_modules(LibEdit REQUIRED IMPORTED_TARGET libedit)
pkg_check_modules(LibPq REQUIRED IMPORTED_TARGET libpq>=14)
find_path(ASIO_INCLUDE_DIR asio/io_context.hpp REQUIRED)

# Makes the target server_<folder>. It can include its own folder and the layers that it links.
function(server_layer folder)
  rampart_part(server_${folder} ${folder})
  target_link_libraries(server_${folder} ${ARGN})
endfunction()

set(json nlohmann_json::nlohmann_json)
server_layer(base PUBLIC rampart_api rampart_protocol fmt::fmt Threads::Threads
                  PRIVATE OpenSSL::Crypto spdlog::spdlog ZLIB::ZLIB yaml-cpp::yaml-cpp ${json})
server_layer(net PUBLIC server_base PRIVATE CURL::libcurl PkgConfig::MicroHttpd)
server_layer(storage PUBLIC server_base PRIVATE SQLite::SQLite3 PkgConfig::LibPq ${json})
server_layer(maps PUBLIC server_base PRIVATE rampart_block_shapes PkgConfig::Decompressors ${json})
server_layer(world PUBLIC server_net server_storage server_maps)
server_layer(host PUBLIC server_world PRIVATE yaml-cpp::yaml-cpp ${json} ${CMAKE_DL_LIBS})
server_layer(login PUBLIC server_host PRIVATE ${json})
server_layer(admin PUBLIC server_login PRIVATE PkgConfig::LibEdit)

# The test harness links a loop of its own in place of this object.
set_property(SOURCE base/loop.cpp PROPERTY SKIP_UNITY_BUILD_INCLUSION ON)
target_include_directories(server_base SYSTEM PRIVATE ${ASIO_INCLUDE_DIR})
target_compile_definitions(server_base PUBLIC RAMPART_VERSION="${PROJECT_VERSION}")

# libbacktrace comes with GCC, in a folder where Clang finds the library but not the header.
find_file(BACKTRACE_HEADER backtrace.h HINTS ${CMAKE_CXX_IMPLICIT_LINK_DIRECTORIES}
          PATH_SUFFIXES include REQUIRED)
set_property(SOURCE admin/crash/crash_report.cpp PROPERTY COMPILE_DEFINITIONS
             RAMPART_BACKTRACE_HEADER="${BACKTRACE_HEADER}")
target_link_libraries(server_admin PRIVATE backtrace)

add_executable(rampart main.cpp server.cpp)
rampart_link_folder(rampart server.hpp)
target_include_directories(rampart PRIVATE ${CMAKE_BINARY_DIR}/include/rampart)
rampart_embed(rampart ${PROJECT_SOURCE_DIR}/config/server)
target_link_libraries(rampart PRIVATE server_admin CLI11::CLI11)
