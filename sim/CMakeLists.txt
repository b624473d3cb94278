pkg_check_modules(GLIB REQUIRED IMPORTED_TARGET glib-2.0>=2.68)
pkg_check_modules(CJSON REQUIRED IMPORTED_TARGET libcjson)
pkg_check_modules(ZSTD REQUIRED IMPORTED_TARGET libzstd)
pkg_check_modules(NLOPT REQUIRED IMPORTED_TARGET nlopt)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.c *.cpp)
list(FILTER sources EXCLUDE REGEX "/main\\.c$")
add_library(vrsim_sim STATIC ${sources})
target_compile_definitions(vrsim_sim PUBLIC VRSIM_VERSION="${PROJECT_VERSION}")
target_link_libraries(vrsim_sim PUBLIC vrsim_core PkgConfig::GLIB PkgConfig::CJSON PkgConfig::ZSTD
                                       PkgConfig::NLOPT)

# Each commands/verbs/NAME.c defines `verb_NAME`, and so becomes a command.
file(GLOB verb_files CONFIGURE_DEPENDS commands/verbs/*.c)
foreach(file ${verb_files})
  cmake_path(GET file STEM name)
  string(APPEND verb_declarations "extern const Verb verb_${name};\n")
  string(APPEND verb_addresses "&verb_${name}, ")
endforeach()
configure_file(commands/verb_list.c.in verb_list.c @ONLY)
target_sources(vrsim_sim PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/verb_list.c)

include(report/html/embed.cmake)

add_executable(vrsim commands/main.c)
target_link_libraries(vrsim PRIVATE vrsim_sim)
target_link_options(vrsim PRIVATE -static-libstdc++ -static-libgcc)
set_target_properties(vrsim PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
