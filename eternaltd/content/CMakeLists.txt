rampart_part(etd_content .)
target_link_libraries(etd_content PUBLIC etd_rules rampart_types PRIVATE fmt::fmt yaml-cpp::yaml-cpp)
