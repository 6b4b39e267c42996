# Under Emscripten this builds the WebAssembly module; natively, the static library `lanewise`,
# or with a sanitizer the GoogleTest suite.
cmake_minimum_required(VERSION 4.4)
project(lanewise LANGUAGES CXX)

set(LANEWISE_DEPENDENCIES "" CACHE PATH "Prefix that holds Eigen, Highway and GoogleTest")
set(LANEWISE_SANITIZER "" CACHE STRING "For the native tests: address (with undefined) or thread")

set(CMAKE_CXX_STANDARD 23)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

# Both are used as headers alone, so the host's copies serve WebAssembly too.
find_path(EIGEN_HEADERS Eigen/Core HINTS ${LANEWISE_DEPENDENCIES}/include PATH_SUFFIXES eigen3
          NO_CMAKE_FIND_ROOT_PATH REQUIRED)
find_path(HIGHWAY_HEADERS hwy/highway.h HINTS ${LANEWISE_DEPENDENCIES}/include
          NO_CMAKE_FIND_ROOT_PATH REQUIRED)

file(GLOB_RECURSE core_sources CONFIGURE_DEPENDS src/*.cc)
list(FILTER core_sources EXCLUDE REGEX "/src/(bindings\\.cc|default_host\\.cc|embind/[^/]*)$")

add_library(core OBJECT ${core_sources})
target_include_directories(core PUBLIC include src)
target_include_directories(core SYSTEM PUBLIC ${EIGEN_HEADERS} ${HIGHWAY_HEADERS})
target_precompile_headers(core PRIVATE <Eigen/Core> <hwy/highway.h>)
target_compile_definitions(core PUBLIC HWY_COMPILE_ONLY_STATIC)
target_compile_options(core PRIVATE
  -fno-exceptions
  # Only the calling thread sets up a local static, and an interruption would leave its lock held.
  -fno-threadsafe-statics
)
target_compile_options(core PUBLIC
  -Wall -Wextra -pthread
  -ffp-contract=off # A fused multiply-add would change the bits from one CPU to the next.
  -fno-math-errno   # Lets sqrt be one instruction.
)
target_link_options(core PUBLIC -pthread)

if(EMSCRIPTEN)
  include(tools/cmake/wasm.cmake)
else()
  include(tools/cmake/native.cmake)
endif()
