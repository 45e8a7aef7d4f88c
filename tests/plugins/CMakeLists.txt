# Modules that the bot tests copy into a server's plugins/ folder.
add_custom_target(test_plugins)

function(rampart_test_plugin name)
  rampart_add_plugin(${name} FOLDERS ${name} OUTPUT ${CMAKE_BINARY_DIR}/test-plugins)
  target_link_libraries(${name} PRIVATE ${ARGN})
  add_dependencies(test_plugins ${name})
endfunction()

rampart_test_plugin(probe)
rampart_test_plugin(outdated)
rampart_test_plugin(etd_observer etd_api fmt::fmt)
