rampart_part(rampart_types types)
target_link_libraries(rampart_types PUBLIC fmt::fmt)
