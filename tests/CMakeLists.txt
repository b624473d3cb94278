pkg_check_modules(CMOCKA IMPORTED_TARGET cmocka)
if(NOT CMOCKA_FOUND)
  message(STATUS "Without cmocka, the tests are not built")
  return()
endif()

file(GLOB support CONFIGURE_DEPENDS support/*.c)
add_library(vrsim_test_support STATIC ${support})
target_link_libraries(vrsim_test_support PUBLIC vrsim_sim PkgConfig::CMOCKA)
target_compile_definitions(vrsim_test_support PUBLIC
  SOURCE_DIR="${PROJECT_SOURCE_DIR}" VRSIM_PROGRAM="${PROJECT_BINARY_DIR}/vrsim")

# Each FOLDER/test_NAME.c is one cmocka program.
file(GLOB_RECURSE programs CONFIGURE_DEPENDS test_*.c)
foreach(program ${programs})
  cmake_path(GET program STEM name)
  add_executable(${name} ${program})
  target_link_libraries(${name} PRIVATE vrsim_test_support)
  add_test(NAME ${name} COMMAND ${name})
  set_tests_properties(${name} PROPERTIES TIMEOUT 300)
endforeach()

add_subdirectory(fuzz)
add_subdirectory(report)
add_subdirectory(${PROJECT_SOURCE_DIR}/recordings/makers makers)
add_dependencies(test_examples make_recordings vrsim)
target_compile_definitions(test_examples PRIVATE
  MAKE_RECORDINGS_PROGRAM="$<TARGET_FILE:make_recordings>")
add_dependencies(test_descriptions descriptions)
set_tests_properties(test_docs PROPERTIES LABELS docs)
