namespace lanewise::embind {

EMSCRIPTEN_BINDINGS(tokens) {}

}  // namespace lanewise::embind
