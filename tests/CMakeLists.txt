find_package(GTest REQUIRED)
find_package(rapidcheck REQUIRED)
include(GoogleTest)

# The benchmarks use this too.
file(GLOB support_sources CONFIGURE_DEPENDS support/*.cpp)
add_library(oxo_test_support STATIC ${support_sources})
target_include_directories(oxo_test_support PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(oxo_test_support PUBLIC oxo_stream oxo_report GTest::gmock)
target_compile_definitions(oxo_test_support PUBLIC OXO_COMMAND="$<TARGET_FILE:oxo_command>"
                                                   OXO_ROOT="${PROJECT_SOURCE_DIR}")
add_dependencies(oxo_test_support oxo_command)

file(GLOB test_sources CONFIGURE_DEPENDS */*_test.cpp)
add_executable(oxo_tests ${test_sources})
target_link_libraries(oxo_tests PRIVATE oxo_test_support GTest::gtest_main rapidcheck)
# Optimising test bodies takes longer than running them.
target_compile_options(oxo_tests PRIVATE -O0)
set_target_properties(oxo_tests PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 12)

add_executable(oxo_c_test capi/capi_test.c)
target_link_libraries(oxo_c_test PRIVATE oxo_capi)
add_test(NAME CInterface COMMAND oxo_c_test)
add_dependencies(oxo_tests oxo_c_test)

add_executable(oxo_released_host released/host.c)
target_link_libraries(oxo_released_host PRIVATE oxo_capi)
target_compile_definitions(oxo_tests PRIVATE OXO_RELEASED_HOST="$<TARGET_FILE:oxo_released_host>")
add_dependencies(oxo_tests oxo_released_host)

gtest_discover_tests(oxo_tests TEST_FILTER "-Full*" NO_PRETTY_VALUES DISCOVERY_MODE PRE_TEST
                     PROPERTIES TIMEOUT 600)
gtest_discover_tests(oxo_tests TEST_FILTER "Full*" NO_PRETTY_VALUES DISCOVERY_MODE PRE_TEST
                     PROPERTIES LABELS full)
