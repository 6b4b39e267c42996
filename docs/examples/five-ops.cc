#include <lanewise/lanewise.h>

#include <iostream>
#include <string_view>

int main() {
  using namespace lanewise;
  const std::array<float, 2> x{3, 4}, zero{0, 0}, one{1, 1};
  const std::string_view tag = "loss";
  const std::array tagLength{4};
  const Tensor xs = viewOf(x), zeros = viewOf(zero), ones = viewOf(one);
  std::array<double, 1> loss{};
  Result logProbs, products, samples, summary;
  for (const Status status :
       {l2Loss(xs, loss[0]), logSoftmax(xs, -1, 1, logProbs), xlog1py(xs, ones, products),
        statelessParameterizedTruncatedNormal(shapeOf({3, 2}), {1, 2}, zeros, ones, zeros, xs,
                                              samples),
        scalarSummary(viewOf(tag), viewOf(tagLength), viewOf(loss), summary)}) {
    if (status != Status::kOk) return std::cerr << lastError() << '\n', 1;
  }
  std::cout << loss[0] << ' ' << logProbs.values<float>()[0] << ' ' << products.values<float>()[0]
            << ' ' << samples.values<float>()[0] << ' ' << summary.size() << '\n';
}
