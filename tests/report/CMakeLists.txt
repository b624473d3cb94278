# Each test_NAME.mjs is a Node.js program. `ctest -LE browser` leaves out those that need Chromium.
find_program(NODE NAMES node nodejs)
find_program(CHROMIUM chromium)
if(NOT NODE OR NOT CHROMIUM)
  message(STATUS "Without Node.js and Chromium, the report is not tested")
  return()
endif()

foreach(name page_data page_in_browser)
  add_test(NAME test_${name} COMMAND ${NODE} ${CMAKE_CURRENT_LIST_DIR}/test_${name}.mjs)
  set_tests_properties(test_${name} PROPERTIES TIMEOUT 600 ENVIRONMENT VRSIM=$<TARGET_FILE:vrsim>)
endforeach()
set_tests_properties(test_page_in_browser PROPERTIES LABELS browser)
