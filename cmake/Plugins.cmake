include(${CMAKE_CURRENT_LIST_DIR}/Module.cmake)

# rampart_plugin(<target> FOLDERS <folder>... [DEFAULTS <folder>] [OUTPUT <folder>])
#
# A plugin of this tree, from the sources in FOLDERS. Without OUTPUT it is bundled: it is built and
# installed with the server, where that looks by itself.
function(rampart_plugin target)
  cmake_parse_arguments(PARSE_ARGV 1 ARG "" "DEFAULTS;OUTPUT" "FOLDERS")
  rampart_add_plugin(${target} DEFAULTS ${ARG_DEFAULTS})
  rampart_expose(${target} ${ARG_FOLDERS})
  if(NOT ARG_OUTPUT)
    set(ARG_OUTPUT ${CMAKE_BINARY_DIR}/lib/rampart/plugins)
    if(NOT target IN_LIST RAMPART_LEAVE_OUT)
      add_dependencies(rampart ${target})
    endif()
    install(TARGETS ${target} LIBRARY DESTINATION lib/rampart/plugins)
  endif()
  set_target_properties(${target} PROPERTIES LIBRARY_OUTPUT_DIRECTORY ${ARG_OUTPUT})
endfunction()
