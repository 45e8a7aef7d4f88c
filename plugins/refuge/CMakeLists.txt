# Each part may include only those that it links.
rampart_part(refuge_reading reading)
target_link_libraries(refuge_reading PUBLIC rampart_api PRIVATE yaml-cpp::yaml-cpp)

add_subdirectory(land)
add_subdirectory(enemies)

rampart_part(refuge_rules content rules)
target_link_libraries(refuge_rules PUBLIC refuge_land)

rampart_part(refuge_files files saves)
target_link_libraries(refuge_files PUBLIC refuge_rules refuge_enemies refuge_reading
                      PRIVATE nlohmann_json::nlohmann_json)

rampart_part(refuge_play play)
target_link_libraries(refuge_play PUBLIC refuge_files Rampart::gameplay)

rampart_plugin(refuge FOLDERS lobby DEFAULTS ${PROJECT_SOURCE_DIR}/config/refuge)
target_link_libraries(refuge PRIVATE refuge_play)
