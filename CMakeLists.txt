cmake_minimum_required(VERSION 3.20)
project(vrsim VERSION 0.1.0 LANGUAGES C CXX
        DESCRIPTION "Deterministic, headless simulator of VR hand mechanics")

if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Kind of build" FORCE)
endif()
option(VRSIM_WERROR "Treat warnings as errors" OFF)
option(VRSIM_SANITIZE "Build with ASan and UBSan" OFF)
option(BUILD_TESTING "Build the tests" ON)

set(CMAKE_C_STANDARD 11)
set(CMAKE_CXX_STANDARD 17)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

# A fused multiply-add rounds once instead of twice, so it would give other bits on other machines.
add_compile_options(-ffp-contract=off -fno-math-errno)
# GCC's vectoriser fuses in spite of that, wherever -march offers it the instructions.
if(CMAKE_C_COMPILER_ID STREQUAL GNU AND CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64")
  add_compile_options(-mno-fma -mno-fma4 -mno-avx512f)
elseif(CMAKE_C_COMPILER_ID STREQUAL GNU)
  add_compile_options(-fno-tree-vectorize)
endif()
add_compile_options(-Wall -Wextra -Wshadow -Wvla $<$<BOOL:${VRSIM_WERROR}>:-Werror>
                    "$<$<COMPILE_LANGUAGE:C>:-Wstrict-prototypes;-Wmissing-prototypes>")
if(VRSIM_SANITIZE)
  add_compile_options(-g -fsanitize=address,undefined,float-cast-overflow -fno-sanitize-recover=all)
  add_link_options(-fsanitize=address,undefined)
endif()
# Only the program is optimised as a whole, which would make linking each test slow. So objects
# hold both forms, which only GCC can do.
if(CMAKE_C_COMPILER_ID STREQUAL GNU AND CMAKE_C_FLAGS_RELEASE MATCHES -O3)
  add_compile_options("$<$<CONFIG:Release>:-flto;-ffat-lto-objects>")
  add_link_options($<IF:$<STREQUAL:$<TARGET_PROPERTY:NAME>,vrsim>,-flto=auto,-fno-lto>)
endif()
include_directories(${PROJECT_SOURCE_DIR})

find_package(PkgConfig REQUIRED)
add_subdirectory(core)
add_subdirectory(sim)
include(sim/package/package.cmake)
if(BUILD_TESTING)
  enable_testing()
  add_subdirectory(tests)
endif()
