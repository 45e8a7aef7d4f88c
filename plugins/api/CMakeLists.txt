rampart_part(rampart_api .)
target_link_libraries(rampart_api PUBLIC rampart_types)
