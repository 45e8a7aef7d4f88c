rampart_part(bunny_rules rules)
target_link_libraries(bunny_rules PUBLIC rampart_rules)

rampart_plugin(bunny FOLDERS plugin view DEFAULTS ${PROJECT_SOURCE_DIR}/config/bunny)
target_link_libraries(bunny PRIVATE bunny_rules yaml-cpp::yaml-cpp)
