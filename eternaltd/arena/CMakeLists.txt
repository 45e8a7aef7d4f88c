rampart_part(etd_arena .)
target_link_libraries(etd_arena PUBLIC etd_content rampart_api)
