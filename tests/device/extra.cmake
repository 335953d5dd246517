# The tests set the runtime's variables themselves, so the user's own must not reach them.
set(clean ROCR_VISIBLE_DEVICES HIP_VISIBLE_DEVICES CUDA_VISIBLE_DEVICES HSA_OVERRIDE_GFX_VERSION HSA_XNACK
          HSA_ENABLE_SRAMECC GPU_ENABLE_WGP_MODE ONEAPI_DEVICE_SELECTOR ARCHDB_HIP_LIBRARY)
list(TRANSFORM clean APPEND "=unset:")
set_tests_properties(device PROPERTIES ENVIRONMENT_MODIFICATION "${clean}")
if(TARGET archdb-gen)
  add_dependencies(test_device archdb-gen)
endif()

foreach(program hardware hip_program)
  string(REPLACE "_" "/" source ${program})
  add_executable(test_${program} device/${source}.cpp)
  archdb_test_settings(test_${program})
  target_link_libraries(test_${program} PRIVATE archdb_testing GTest::gtest_main)
endforeach()
add_test(NAME hardware COMMAND test_hardware)
set_tests_properties(hardware PROPERTIES LABELS gpu SKIP_REGULAR_EXPRESSION "PASSED  . 0 tests.[\r\n]+.  SKIPPED . 2")

if(ARCHDB_INSTALL)
  add_test(NAME ctest_resources COMMAND ${CMAKE_CURRENT_LIST_DIR}/ctest.sh ${PROJECT_BINARY_DIR})
  set_tests_properties(ctest_resources PROPERTIES LABELS consumer ENVIRONMENT_MODIFICATION "${clean}")
endif()

find_path(ARCHDB_HIP_HEADERS hip/hip_version.h)
if(ARCHDB_HIP_HEADERS)
  file(STRINGS ${ARCHDB_HIP_HEADERS}/hip/hip_version.h hip5 REGEX "HIP_VERSION_MAJOR 5")
endif()
if(NOT hip5)
  message(STATUS "archdb: no HIP 5 headers; the tests on stand-ins for HIP are left out")
  return()
endif()

# 8 stands for a future HIP that has dropped the functions that archdb knows.
foreach(major 5 6 7 8)
  add_library(hip_double_${major} SHARED device/hip/double.cpp)
  target_include_directories(hip_double_${major} SYSTEM PRIVATE ${ARCHDB_HIP_HEADERS})
  target_compile_definitions(hip_double_${major} PRIVATE __HIP_PLATFORM_AMD__ HIP_DOUBLE_MAJOR=${major})
  set_target_properties(hip_double_${major} PROPERTIES
    OUTPUT_NAME amdhip64 SOVERSION ${major} LIBRARY_OUTPUT_DIRECTORY hip${major})
  add_dependencies(test_device hip_double_${major})
  add_dependencies(test_hip_program hip_double_${major})
endforeach()
foreach(major 5 6 7)
  add_test(NAME hip${major} COMMAND test_hip_program --gtest_brief=1)
  set_tests_properties(hip${major} PROPERTIES LABELS "unit;threads" ENVIRONMENT_MODIFICATION "${clean}" ENVIRONMENT
    "HIP_DOUBLE=$<TARGET_FILE:hip_double_${major}>;HIP_DOUBLE_DEVICES=${CMAKE_CURRENT_LIST_DIR}/three_gpus.txt")
endforeach()
