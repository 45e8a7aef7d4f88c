# The server finds its plugins in ../lib/rampart/plugins from its own file, under any prefix.
install(TARGETS rampart etd-sim RUNTIME DESTINATION bin)
install(TARGETS eternaltd models packs LIBRARY DESTINATION lib/rampart/plugins)
install(FILES README.md LICENSE DESTINATION share/doc/rampart)
install(DIRECTORY docs DESTINATION share/doc/rampart)
install(FILES packaging/rampart.service DESTINATION lib/systemd/system)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME rampart)
set(CPACK_PACKAGE_CONTACT "The Rampart contributors")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "Minecraft Java Edition server for native minigames")
set(CPACK_PACKAGE_DESCRIPTION
    "A small, fast server whose games are C++ plugins. It comes with EternalTD, a\ntower defense.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_DEPENDS ca-certificates)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_CONTROL_EXTRA ${PROJECT_SOURCE_DIR}/packaging/postinst
                                       ${PROJECT_SOURCE_DIR}/packaging/prerm)
include(CPack)
