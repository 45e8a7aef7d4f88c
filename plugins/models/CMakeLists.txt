find_package(OpenSSL 3 REQUIRED)

rampart_headers(models_api api)

rampart_part(models_convert convert)
target_link_libraries(models_convert
  PUBLIC models_api packs_api
  PRIVATE fmt::fmt nlohmann_json::nlohmann_json OpenSSL::Crypto)

rampart_plugin(models FOLDERS plugin DEFAULTS ${PROJECT_SOURCE_DIR}/config/models)
target_link_libraries(models PRIVATE models_api models_convert fmt::fmt)
