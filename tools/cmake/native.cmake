if(CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64")
  # Highway's SSE4 target has WebAssembly's 128-bit vectors and, like it, no fused multiply-add.
  target_compile_options(core PUBLIC -msse4.2 -maes -mpclmul)
endif()

if(NOT LANEWISE_SANITIZER)
  target_compile_options(core PRIVATE -O3)
  target_compile_definitions(core PRIVATE NDEBUG)
  set_target_properties(core PROPERTIES POSITION_INDEPENDENT_CODE ON)

  # What programs link. They need none of the core's flags, nor Eigen or Highway.
  find_package(Threads REQUIRED)
  add_library(lanewise STATIC src/default_host.cc $<TARGET_OBJECTS:core>)
  set_target_properties(lanewise PROPERTIES POSITION_INDEPENDENT_CODE ON)
  target_include_directories(lanewise PUBLIC include)
  target_compile_features(lanewise PUBLIC cxx_std_23)
  target_link_libraries(lanewise PUBLIC Threads::Threads)

  add_executable(five_ops EXCLUDE_FROM_ALL docs/examples/five-ops.cc)
  target_link_libraries(five_ops PRIVATE lanewise)
  return()
endif()

if(LANEWISE_SANITIZER STREQUAL "address")
  set(sanitize -fsanitize=address,undefined -fno-sanitize-recover=all)
else()
  set(sanitize -fsanitize=thread)
endif()
target_compile_options(core PUBLIC -O1 -g1 ${sanitize})
target_link_options(core PUBLIC ${sanitize})

find_package(GTest CONFIG REQUIRED HINTS ${LANEWISE_DEPENDENCIES})
file(GLOB test_sources CONFIGURE_DEPENDS tests/native/*.cc)
add_executable(native_tests ${test_sources})
target_link_libraries(native_tests PRIVATE core GTest::gmock_main)
target_precompile_headers(native_tests PRIVATE <Eigen/Core> <gtest/gtest.h> <hwy/highway.h>)
