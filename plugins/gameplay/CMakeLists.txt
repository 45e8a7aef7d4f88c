# One library, of which the linker takes only the folders that a game uses.
rampart_part(rampart_gameplay .)
add_library(Rampart::gameplay ALIAS rampart_gameplay)
target_link_libraries(rampart_gameplay PUBLIC rampart_api)

# The shapes that blocks take from their neighbours, which the server needs to read old worlds.
add_library(rampart_block_shapes INTERFACE)
foreach(path building/placement data physics/block_view.hpp)
  rampart_link_folder(rampart_block_shapes ${path})
endforeach()
target_include_directories(rampart_block_shapes INTERFACE
                           ${CMAKE_BINARY_DIR}/include/rampart_block_shapes)
target_link_libraries(rampart_block_shapes INTERFACE $<LINK_ONLY:rampart_gameplay>)
