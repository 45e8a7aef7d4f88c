rampart_part(etd_rules .)
target_link_libraries(etd_rules PUBLIC rampart_rules)
