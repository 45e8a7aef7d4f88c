rampart_headers(etd_api api)
rampart_part(etd_saves saves)
target_link_libraries(etd_saves PUBLIC etd_rules rampart_types)

# Every folder belongs to the plugin, but for the API and those that are libraries of their own.
file(GLOB folders CONFIGURE_DEPENDS LIST_DIRECTORIES true RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *)
list(REMOVE_ITEM folders CMakeLists.txt api arena content rules saves sim)

rampart_plugin(eternaltd FOLDERS ${folders} DEFAULTS ${PROJECT_SOURCE_DIR}/config/eternaltd)
target_link_libraries(eternaltd PRIVATE
  etd_api etd_arena etd_content etd_rules etd_saves fmt::fmt
  packs_api models_api)
