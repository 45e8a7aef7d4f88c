rampart_part(refuge_reading reading)
target_link_libraries(refuge_reading PUBLIC rampart_api PRIVATE yaml-cpp::yaml-cpp)
