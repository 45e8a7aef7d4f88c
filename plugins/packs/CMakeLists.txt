find_package(ZLIB REQUIRED)

rampart_headers(packs_api api)

rampart_part(packs_mix mix)
target_link_libraries(packs_mix
  PUBLIC packs_api
  PRIVATE fmt::fmt nlohmann_json::nlohmann_json yaml-cpp::yaml-cpp ZLIB::ZLIB)

rampart_plugin(packs FOLDERS plugin DEFAULTS ${PROJECT_SOURCE_DIR}/config/packs)
target_link_libraries(packs PRIVATE packs_mix fmt::fmt)
