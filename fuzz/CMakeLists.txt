foreach(layer text read stream exercise audit)
  target_compile_options(oxo_${layer} PRIVATE -fsanitize=fuzzer-no-link
                                              -fno-sanitize-coverage=trace-cmp,stack-depth)
endforeach()

add_custom_target(oxo_fuzzers)
file(GLOB sources CONFIGURE_DEPENDS *.cpp)
foreach(source IN LISTS sources)
  cmake_path(GET source STEM name)
  add_executable(fuzz_${name} ${source})
  target_link_libraries(fuzz_${name} PRIVATE oxo_stream oxo_audit)
  target_link_options(fuzz_${name} PRIVATE -fsanitize=fuzzer)
  add_dependencies(oxo_fuzzers fuzz_${name})
endforeach()
