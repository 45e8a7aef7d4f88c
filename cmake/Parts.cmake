# Lets `target` and its users include `folders`, and no other part of the tree, by their paths from
# the root. An include that crosses the architecture then fails the build.
function(rampart_expose target)
  set(root ${CMAKE_BINARY_DIR}/include/${target})
  foreach(folder ${ARGN})
    get_filename_component(source ${folder} ABSOLUTE)
    file(RELATIVE_PATH path ${PROJECT_SOURCE_DIR} ${source})
    get_filename_component(parent ${root}/${path} DIRECTORY)
    file(MAKE_DIRECTORY ${parent})
    file(CREATE_LINK ${source} ${root}/${path} SYMBOLIC)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${source}/*.cpp)
    list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
    target_sources(${target} PRIVATE ${sources})
  endforeach()
  target_include_directories(${target} PUBLIC ${root})
endfunction()

# rampart_part(<target> <folder>...): a static library of every source in the folders but main.cpp.
function(rampart_part target)
  add_library(${target} STATIC)
  rampart_expose(${target} ${ARGN})
endfunction()
