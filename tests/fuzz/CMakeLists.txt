# Each fuzz_NAME.c is one libFuzzer program, which starts from the files in seeds/NAME.
option(VRSIM_FUZZ "Build the fuzzers; needs clang and VRSIM_SANITIZE" OFF)

file(GLOB fuzzers CONFIGURE_DEPENDS fuzz_*.c)
add_compile_definitions(_GNU_SOURCE RECORDINGS_FOLDER="${PROJECT_SOURCE_DIR}/recordings")
if(NOT VRSIM_FUZZ)
  # Compiled all the same, so that they keep up with the code and the linter sees them.
  add_library(vrsim_fuzzers OBJECT ${fuzzers} harness.c mutator.c)
  target_link_libraries(vrsim_fuzzers PRIVATE vrsim_sim)
  return()
endif()

target_compile_options(vrsim_core PRIVATE -fsanitize=fuzzer-no-link)
target_compile_options(vrsim_sim PRIVATE -fsanitize=fuzzer-no-link)
add_custom_target(fuzzers)
add_dependencies(fuzzers vrsim) # It writes the seeds of fuzz_shard.
foreach(fuzzer ${fuzzers})
  cmake_path(GET fuzzer STEM name)
  add_executable(${name} ${fuzzer} harness.c mutator.c)
  target_link_libraries(${name} PRIVATE vrsim_sim -fsanitize=fuzzer)
  add_dependencies(fuzzers ${name})
endforeach()
