# The events that other plugins may listen to, and nothing else of EternalTD.
add_library(etd_api INTERFACE)
set(api_root ${CMAKE_BINARY_DIR}/include/etd_api)
file(MAKE_DIRECTORY ${api_root}/eternaltd)
file(CREATE_LINK ${CMAKE_CURRENT_SOURCE_DIR}/api ${api_root}/eternaltd/api SYMBOLIC)
target_include_directories(etd_api INTERFACE ${api_root})
target_link_libraries(etd_api INTERFACE rampart_api)

rampart_add_plugin(eternaltd
  FOLDERS commands match plugin tools view
  DEFAULTS ${PROJECT_SOURCE_DIR}/config/eternaltd)
target_link_libraries(eternaltd PRIVATE etd_api etd_arena etd_content etd_rules fmt::fmt)
