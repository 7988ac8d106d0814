# Sends the example service's call paths to CDash, holds them to a budget, and compares them with another checkout's:
#   cmake -S examples/ctest -B build -DBASE_DIR=/path/to/older/checkout
#   ctest --test-dir build -T Test
cmake_minimum_required(VERSION 3.20)
project(shop NONE)
include(CTest)

find_program(NODE node REQUIRED)
get_filename_component(HEAD_DIR "${PROJECT_SOURCE_DIR}/../.." ABSOLUTE)
set(BASE_DIR "${HEAD_DIR}" CACHE PATH "The built checkout to compare with")
set(REPEAT 10 CACHE STRING "Runs per side")
set(SERVICE examples/http-service/main.js)
# In your own project this is node_modules/.bin/otel-timemory.
set(OTEL_TIMEMORY "${NODE}" "${HEAD_DIR}/dist/cli/src/main.js")

# One measurement per call path, with the profile and a chart attached.
add_test(NAME profile COMMAND ${OTEL_TIMEMORY} run -o profile --dart-output --plot-output -- "${NODE}" "${HEAD_DIR}/${SERVICE}")
set_tests_properties(profile PROPERTIES FIXTURES_SETUP profiled)

# Limits that one run can check.
add_test(NAME budget COMMAND ${OTEL_TIMEMORY} compare --format cdash --head profile --budget "${PROJECT_SOURCE_DIR}/budget.json")
set_tests_properties(budget PROPERTIES FIXTURES_REQUIRED profiled)

# The gate on time. It has the machine to itself, even under ctest -j.
add_test(NAME regression COMMAND ${OTEL_TIMEMORY} compare --format cdash --repeat ${REPEAT}
  --run "\"${NODE}\" \"${BASE_DIR}/${SERVICE}\"" "\"${NODE}\" \"${HEAD_DIR}/${SERVICE}\"")
set_tests_properties(regression PROPERTIES RUN_SERIAL ON)
