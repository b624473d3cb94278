# Each NAME.c here, but for main.c, defines the maker `make_NAME`.
file(GLOB sources CONFIGURE_DEPENDS *.c)
foreach(source ${sources})
  cmake_path(GET source STEM name)
  if(NOT name STREQUAL "main")
    string(APPEND makers " MAKER(make_${name})")
  endif()
endforeach()
file(CONFIGURE OUTPUT maker_list.h CONTENT "#define MAKERS(MAKER)${makers}\n")

add_executable(make_recordings ${sources})
target_include_directories(make_recordings PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
target_link_libraries(make_recordings PRIVATE vrsim_sim)
