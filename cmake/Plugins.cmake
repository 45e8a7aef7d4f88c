# Gives `target` a rampart::embedded_files() that holds every file under `folder`.
function(rampart_embed target folder)
  set(files "")
  if(folder)
    file(GLOB_RECURSE files CONFIGURE_DEPENDS ${folder}/*)
  endif()
  set(output ${CMAKE_CURRENT_BINARY_DIR}/generated/${target}_files.cpp)
  set(script ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/Embed.cmake)
  add_custom_command(
    OUTPUT ${output}
    COMMAND ${CMAKE_COMMAND} "-DFOLDER=${folder}" "-DFILES=${files}" -DOUTPUT=${output} -P ${script}
    DEPENDS ${files} ${script}
    VERBATIM)
  target_sources(${target} PRIVATE ${output})
endfunction()

# rampart_add_plugin(<target> [FOLDERS <folder>...] [DEFAULTS <folder>] [OUTPUT <folder>])
#
# Builds <target>.so from the sources in FOLDERS, with the files under DEFAULTS embedded. Without
# OUTPUT it is bundled: it lands where the server looks by itself.
function(rampart_add_plugin target)
  cmake_parse_arguments(PARSE_ARGV 1 ARG "" "DEFAULTS;OUTPUT" "FOLDERS")
  add_library(${target} MODULE)
  rampart_expose(${target} ${ARG_FOLDERS})
  rampart_embed(${target} "${ARG_DEFAULTS}")
  target_link_libraries(${target} PRIVATE rampart_api)
  # A module that reaches past the API fails to link.
  target_link_options(${target} PRIVATE LINKER:--no-undefined)
  if(NOT ARG_OUTPUT)
    set(ARG_OUTPUT ${CMAKE_BINARY_DIR}/lib/rampart/plugins)
    if(TARGET rampart)
      add_dependencies(rampart ${target})
    endif()
  endif()
  set_target_properties(${target} PROPERTIES PREFIX "" LIBRARY_OUTPUT_DIRECTORY ${ARG_OUTPUT})
endfunction()
