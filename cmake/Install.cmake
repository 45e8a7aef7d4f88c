# The server finds its plugins in ../lib/rampart/plugins from its own file, under any prefix.
install(TARGETS rampart etd-sim RUNTIME DESTINATION bin)
install(FILES README.md LICENSE DESTINATION share/doc/rampart)
install(DIRECTORY docs DESTINATION share/doc/rampart)
install(FILES packaging/rampart.service DESTINATION lib/systemd/system)

# The SDK. Its files find each other by relative paths, so the prefix may be moved.
set_target_properties(rampart_types PROPERTIES EXPORT_NAME types)
set_target_properties(rampart_api PROPERTIES EXPORT_NAME api)
set_target_properties(rampart_gameplay PROPERTIES EXPORT_NAME gameplay)
set_target_properties(rampart_testing PROPERTIES EXPORT_NAME testing)
install(TARGETS rampart_types rampart_api rampart_gameplay rampart_testing EXPORT RampartTargets
        DESTINATION lib/rampart INCLUDES DESTINATION include/rampart)
foreach(folder protocol/types plugins/api plugins/gameplay plugins/testing plugins/models/api
               plugins/packs/api eternaltd/api)
  install(DIRECTORY ${folder}/ DESTINATION include/rampart/${folder}
          FILES_MATCHING PATTERN *.hpp PATTERN inner EXCLUDE)
endforeach()
include(CMakePackageConfigHelpers)
write_basic_package_version_file(RampartConfigVersion.cmake COMPATIBILITY SameMinorVersion)
install(EXPORT RampartTargets NAMESPACE Rampart:: DESTINATION lib/cmake/Rampart)
install(FILES cmake/RampartConfig.cmake cmake/Module.cmake cmake/Embed.cmake
              ${PROJECT_BINARY_DIR}/RampartConfigVersion.cmake DESTINATION lib/cmake/Rampart)
install(DIRECTORY plugins/example DESTINATION share/rampart)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME rampart)
set(CPACK_PACKAGE_CONTACT "The Rampart contributors")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "Minecraft Java Edition server for native minigames")
set(CPACK_PACKAGE_DESCRIPTION
    "A small, fast server whose games are C++ plugins. It comes with six games,\nand with the SDK to write more.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_DEPENDS ca-certificates)
set(CPACK_DEBIAN_PACKAGE_SUGGESTS
    "g++, cmake, make, pkgconf, libfmt-dev, libssl-dev, libzip-dev, catch2")
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_CONTROL_EXTRA ${PROJECT_SOURCE_DIR}/packaging/postinst
                                       ${PROJECT_SOURCE_DIR}/packaging/prerm)
include(CPack)
