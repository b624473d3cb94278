pkg_check_modules(ODE REQUIRED IMPORTED_TARGET ode)
pkg_check_modules(SLEEF REQUIRED IMPORTED_TARGET sleef)
pkg_check_modules(XXHASH REQUIRED IMPORTED_TARGET libxxhash)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.c)
add_library(vrsim_core STATIC ${sources})
target_link_libraries(vrsim_core PUBLIC PkgConfig::ODE PkgConfig::SLEEF PkgConfig::XXHASH m)
