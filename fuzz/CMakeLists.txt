# Recording every comparison helps with text, but only slows the inner loops of a DP down many times.
foreach(layer oracles solvers properties)
  target_compile_options(gridcheck_${layer} PRIVATE -fno-sanitize-coverage=trace-cmp,stack-depth)
endforeach()

# One program for each row of engine/fuzz_targets.cpp. The sanitizers come from CMAKE_CXX_FLAGS.
foreach(name judge_text problem_file counterexample_file program_output solvers_small solvers_full)
  add_executable(fuzz_${name} target.cpp)
  string(REGEX MATCH "^solvers" takes_cases ${name})
  target_compile_definitions(fuzz_${name} PRIVATE "GRIDCHECK_FUZZ_TARGET=\"${name}\""
                                                  GRIDCHECK_FUZZ_CASES=$<BOOL:${takes_cases}>)
  target_link_libraries(fuzz_${name} PRIVATE gridcheck_cases "${GRIDCHECK_FUZZ_ENGINE}")
endforeach()
