// Prints a line of JSON for each vector function that is named as an argument, in each type.
#include "sweep.h"

#include <algorithm>
#include <cstdio>
#include <span>
#include <string_view>

namespace {

template <class T>
void report(const char* dtype, std::span<char*> names) {
  const auto print = [&](const char* name, const auto& measure) {
    if (std::ranges::find(names, std::string_view(name)) == names.end()) return;
    const auto [inputs, ulps, inProduct] = measure();
    std::printf(R"({"name": "%s", "dtype": "%s", "inputs": %.0f, "ulps": [%g, %.17g], )"
                R"("inProduct": [%g, %.17g]})"
                "\n",
                name, dtype, static_cast<double>(inputs), ulps.error, ulps.input, inProduct.error,
                inProduct.input);
  };
  const lanewise::test::Sweep<T> sweep(1);
  sweep.forEachFunction(print);
  print("mills", [&] { return sweep.mills(); });
}

}  // namespace

int main(int count, char** arguments) {
  const std::span names(arguments + 1, count - 1);
  report<float>("float32", names);
  report<double>("float64", names);
}
