pkg_check_modules(GLIB REQUIRED IMPORTED_TARGET glib-2.0>=2.68)
pkg_check_modules(CJSON REQUIRED IMPORTED_TARGET libcjson)
pkg_check_modules(ZSTD REQUIRED IMPORTED_TARGET libzstd)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.c *.cpp)
list(FILTER sources EXCLUDE REGEX "/main\\.c$")
add_library(vrsim_sim STATIC ${sources})
target_compile_definitions(vrsim_sim PUBLIC VRSIM_VERSION="${PROJECT_VERSION}")
target_link_libraries(vrsim_sim PUBLIC vrsim_core PkgConfig::GLIB PkgConfig::CJSON PkgConfig::ZSTD)
