add_executable(protocol_samples main.cpp clientbound.cpp serverbound.cpp)
target_link_libraries(protocol_samples PRIVATE rampart_protocol nlohmann_json::nlohmann_json)
target_compile_options(protocol_samples PRIVATE -O0)
