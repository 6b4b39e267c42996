target_compile_definitions(core PUBLIC NDEBUG EMSCRIPTEN_HAS_UNBOUND_TYPE_NAMES=0)
target_compile_options(core PUBLIC
  -O3 -fno-exceptions -fno-rtti -msimd128
  -flto # Inlines across files, which saves a small call a tenth of its time.
  -msse4.1 # Eigen vectorizes through Emscripten's SSE headers.
  # The same bytes from any folder.
  -ffile-prefix-map=${PROJECT_SOURCE_DIR}=. -ffile-prefix-map=${LANEWISE_DEPENDENCIES}=.
)

file(GLOB embind_sources CONFIGURE_DEPENDS src/embind/*.cc)
add_library(bindings OBJECT src/bindings.cc ${embind_sources})
target_link_libraries(bindings PUBLIC core)
target_link_options(bindings PUBLIC
  -lembind -fno-rtti -fno-exceptions
  -sDYNAMIC_EXECUTION=0 # No eval, which a Content Security Policy would refuse...
  -sEMBIND_AOT          # ...so Embind's fast invokers are written at link time.
  -sMODULARIZE          # A factory with no URL in it, which esbuild can put in any bundle.
  -sENVIRONMENT=web,worker # No Node imports: js/runtime/ makes Node's workers look like the web's.
  -sINCOMING_MODULE_JS_API=instantiateWasm,wasmMemory # js/runtime/ loads the code, makes the memory
  # and starts the workers. js/bridge/ resets the stack after an interrupted call, and converts tensors.
  -sEXPORTED_RUNTIME_METHODS=PThread,wasmMemory,stackSave,stackRestore,registeredTypes,Emval,stringToUTF8Array
  -sFILESYSTEM=0        # The core does no I/O.
  -sASSERTIONS=0        # The quick link would otherwise slow every call.
  -sALLOW_MEMORY_GROWTH # Also makes malloc return 0 when memory is out.
  -sINITIAL_MEMORY=16MB # Holds the staging and scratch areas. js/runtime/instance.js repeats both.
  -sMAXIMUM_MEMORY=2GB  # Beyond this, pointers turn negative in JS.
  -sSTACK_SIZE=256KB    # For workers too. The default of 64 KB overflows silently.
  -Wno-pthreads-mem-growth # The wrapper renews its own views.
  -Wno-version-check       # conda-forge's newest Binaryen is 121; Emscripten asks for 123.
)

# One module, linked two ways.
add_executable(release $<TARGET_OBJECTS:core> $<TARGET_OBJECTS:bindings>)
target_link_libraries(release PRIVATE bindings)
target_link_options(release PRIVATE -O3
  # Engines optimise a function at a time, and merging kernels would keep them waiting.
  -sBINARYEN_EXTRA_PASSES=--one-caller-inline-max-function-size=100
)

add_executable(quick EXCLUDE_FROM_ALL $<TARGET_OBJECTS:core> $<TARGET_OBJECTS:bindings>)
target_link_libraries(quick PRIVATE bindings)
target_link_options(quick PRIVATE -O1 --profiling-funcs) # Skips wasm-opt and keeps function names.

set_target_properties(release quick PROPERTIES SUFFIX .cjs)
