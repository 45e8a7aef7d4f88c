rampart_headers(etd_api api)

rampart_add_plugin(eternaltd
  FOLDERS commands match plugin tools view
  DEFAULTS ${PROJECT_SOURCE_DIR}/config/eternaltd)
target_link_libraries(eternaltd PRIVATE etd_api etd_arena etd_content etd_rules fmt::fmt)
