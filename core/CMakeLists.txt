pkg_check_modules(ODE REQUIRED ode)
pkg_check_modules(SLEEF REQUIRED IMPORTED_TARGET sleef)
pkg_check_modules(XXHASH REQUIRED IMPORTED_TARGET libxxhash)

# Loading ODE and the C++ runtime would be a twentieth of a run. Linked in, the arithmetic of a
# built program also cannot change under it. Debian's ODE calls libccd without saying so.
find_library(ODE_LIBRARY NAMES libode.a ode HINTS ${ODE_LIBRARY_DIRS} REQUIRED)
find_library(CCD_LIBRARY NAMES ccd libccd.so.2 REQUIRED)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.c)
add_library(vrsim_core STATIC ${sources})
target_compile_options(vrsim_core PUBLIC ${ODE_CFLAGS})
target_link_libraries(vrsim_core PUBLIC ${ODE_LIBRARY} ${CCD_LIBRARY} PkgConfig::SLEEF
                                        PkgConfig::XXHASH m)
