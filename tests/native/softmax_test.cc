#include "lanewise/softmax.h"

#include <gtest/gtest.h>

#include <Eigen/Core>
#include <cmath>
#include <functional>
#include <ostream>
#include <tuple>
#include <utility>
#include <vector>

#include "lanewise/cross_entropy.h"
#include "ops/softmax/rows.h"
#include "reference.h"
#include "test_host.h"

namespace lanewise::test {
namespace {

// A tensor of shape [outer, length, inner], with its lines along the middle axis.
struct Layout {
  int outer;
  int length;
  int inner;

  Dims dims() const { return {outer, length, inner}; }
  int lines() const { return outer * inner; }
  int size() const { return lines() * length; }
  auto line(int index) const {
    return Eigen::seqN((index / inner * length * inner) + (index % inner), length, inner);
  }

  // Each element's value is that of its line.
  Exacts spread(const Exacts& ofLines) const {
    Exacts values(size());
    for (int index = 0; index < lines(); ++index) values(line(index)) = ofLines[index];
    return values;
  }

  Exacts sums(const Exacts& values) const {
    Exacts totals(lines());
    for (int index = 0; index < lines(); ++index) totals[index] = values(line(index)).sum();
    return totals;
  }
};

void PrintTo(const Layout& layout, std::ostream* out) {
  *out << layout.outer << "x" << layout.length << "x" << layout.inner;
}

const std::vector<Layout> kLayouts{
    // Short rows, several to a vector.
    {1, 1, 1},
    {5, 2, 1},
    {1501, 3, 1},
    {7, 16, 1},
    // Rows around a block and a tile, and one that threads must share.
    {6, 17, 1},
    {3, 65, 1},
    {67, 129, 1},
    {3, 4097, 1},
    {1, 20011, 1},
    // Columns: fewer than a vector, in many slabs, in several groups, and cut into segments.
    {3, 5, 2},
    {301, 7, 3},
    {2, 67, 5},
    {2, 3, 2051},
    {1, 35, 259},
    {1, 4099, 3},
};

// Logits of this size need no shifting by their maximum in long double.
constexpr double kReach = 8;
constexpr double kTemperature = 0.5;

struct Softmaxes {
  Softmaxes(const Layout& layout, const Exacts& logits)
      : values(logits.exp()), logTotals(layout.sums(values).log()) {
    values /= layout.spread(layout.sums(values));
    logs = values.log();
    // Near 1, a probability has lost the bits that its logarithm needs. The others hold them.
    const Exacts rest = layout.spread(layout.sums((values > 0.5).select(0, values)));
    logs = (values > 0.5).select((-rest).log1p(), logs);
  }

  Exacts values;
  Exacts logTotals;
  Exacts logs;
};

class AlongAxis : public testing::TestWithParam<std::tuple<Layout, DType>> {
 protected:
  Exacts slackOfLogs(const Exacts& logs) const {
    return logs.abs() * (logs.abs() < 1).select(bounds_.exponential, 0 * logs + bounds_.tight);
  }

  // Checks op(memory, result) on resident and external tensors, alone and with workers.
  void expectAnywhere(const Exacts& expected, const Exacts& slack,
                      const std::function<Status(Memory, Tensor&)>& op) const {
    std::vector<uint8_t> firstBits;
    for (const Memory memory : kMemories) {
      for (const int count : {1, 3}) {
        const Threads threads(count);
        HostTensor result(dtype_, {static_cast<int>(expected.size())}, memory);
        ASSERT_OK(op(memory, result));
        if (firstBits.empty()) {
          EXPECT_TRUE(isWithin(result, expected, slack));
          firstBits = result.values<uint8_t>();
        }
        EXPECT_TRUE(result.values<uint8_t>() == firstBits) << count << " threads";
      }
    }
  }

  // The same operand in each kind of memory.
  struct Input {
    const Tensor& in(Memory memory) const {
      return memory == Memory::kResident ? resident : external;
    }

    Operand resident;
    Operand external;
    const Exacts& exact = resident.exact;
  };

  Input input(const Exacts& values, const Dims& dims) const {
    return {{values, dtype_, dims}, {values, dtype_, dims, Memory::kExternal}};
  }

  Layout layout_ = std::get<0>(GetParam());
  DType dtype_ = std::get<1>(GetParam());
  Bounds bounds_{dtype_};
  Input logits_ = input(uniform(layout_.size(), -kReach, kReach), layout_.dims());
};

const auto kTypes = testing::Values(DType::kFloat16, DType::kFloat32, DType::kFloat64);
INSTANTIATE_TEST_SUITE_P(Of, AlongAxis, testing::Combine(testing::ValuesIn(kLayouts), kTypes));

TEST_P(AlongAxis, LinesHaveTheirSoftmaxItsLogarithmAndTheirLogSumExp) {
  const Softmaxes plain(layout_, logits_.exact);
  expectAnywhere(plain.logs, slackOfLogs(plain.logs), [&](Memory memory, Tensor& result) {
    return logSoftmax(logits_.in(memory), 1, 1, result);
  });
  expectAnywhere(
      plain.logTotals, bounds_.tight * (kReach + plain.logTotals.abs()),
      [&](Memory memory, Tensor& result) { return logSumExp(logits_.in(memory), -2, 1, result); });

  const Exacts sharp = Softmaxes(layout_, logits_.exact / kTemperature).values;
  expectAnywhere(sharp, bounds_.exponential * sharp, [&](Memory memory, Tensor& result) {
    return softmax(logits_.in(memory), 1, kTemperature, result);
  });
}

TEST_P(AlongAxis, LinesHaveTheirGradients) {
  const Softmaxes forward(layout_, logits_.exact);
  const Input dy = input(uniform(layout_.size(), -1, 1), layout_.dims());
  const auto lineSums = [&](const Exacts& terms) { return layout_.spread(layout_.sums(terms)); };

  const Input logs = input(forward.logs, layout_.dims());
  const Exacts exps = logs.exact.exp();
  expectAnywhere((dy.exact - exps * lineSums(dy.exact)) / kTemperature,
                 bounds_.tight * (dy.exact.abs() + exps * lineSums(dy.exact.abs())) / kTemperature,
                 [&](Memory memory, Tensor& result) {
                   return logSoftmaxGrad(dy.in(memory), logs.in(memory), 1, kTemperature, result);
                 });

  const Input output = input(forward.values, layout_.dims());
  const Exacts weighted = dy.exact * output.exact;
  // A dominant probability counts as 1 less the others.
  const auto dominates = output.exact > 0.75;
  const Exacts weights =
      dominates.select(1 - lineSums(dominates.select(0, output.exact)), output.exact);
  expectAnywhere(output.exact * (dy.exact - lineSums(dy.exact * weights)),
                 bounds_.tight * output.exact * (dy.exact.abs() + lineSums(weighted.abs())),
                 [&](Memory memory, Tensor& result) {
                   return softmaxGrad(dy.in(memory), output.in(memory), 1, 1, result);
                 });
}

TEST_P(AlongAxis, LinesGiveTheSameBitsInPlaceAndAsRows) {
  HostTensor expected;
  ASSERT_OK(softmax(logits_.resident, 1, 1, expected));
  const Exacts expectedValues = exactValues(expected);
  const Threads threads(3);

  Exacts transposed(layout_.size());
  Exacts expectedRows(layout_.size());
  for (int line = 0; line < layout_.lines(); ++line) {
    const auto row = Eigen::seqN(line * layout_.length, layout_.length);
    transposed(row) = logits_.exact(layout_.line(line));
    expectedRows(row) = expectedValues(layout_.line(line));
  }
  for (const Memory memory : kMemories) {
    Operand inPlace(logits_.exact, dtype_, layout_.dims(), memory);
    ASSERT_OK(softmax(inPlace, 1, 1, inPlace));
    EXPECT_TRUE((exactValues(inPlace) == expectedValues).all());

    Operand rows(transposed, dtype_, {layout_.lines(), layout_.length}, memory);
    ASSERT_OK(softmax(rows, 1, 1, rows));
    EXPECT_TRUE((exactValues(rows) == expectedRows).all());
  }
}

TEST_P(AlongAxis, RowsHaveTheirSparseCrossEntropyAndItsGradientUnlessIgnored) {
  const Layout rows{layout_.lines(), layout_.length, 1};
  const Input logits = input(logits_.exact, {rows.outer, rows.length});
  const Input dy = input(uniform(rows.outer, -1, 1), {rows.outer});
  constexpr int kIgnored = -100;
  std::vector<int32_t> labels(rows.outer, kIgnored);
  Exacts targets = Exacts::Zero(rows.size());
  for (int row = 0; row < rows.outer; ++row) {
    if (row % 3 == 1) continue;
    labels[row] = rows.length - 1 - (row * 5 % rows.length);
    targets[(row * rows.length) + labels[row]] = 1;
  }

  const Softmaxes forward(rows, logits.exact);
  const Exacts losses = -rows.sums(targets * forward.logs);
  expectAnywhere(losses, slackOfLogs(losses), [&](Memory memory, Tensor& result) {
    return sparseSoftmaxCrossEntropy(logits.in(memory), HostTensor(labels, memory), -1, 1, kIgnored,
                                     result);
  });

  const Exacts weights = rows.spread(dy.exact * rows.sums(targets));
  const Exacts slopes = weights * (targets > 0).select(forward.logs.expm1(), forward.values);
  expectAnywhere(slopes, bounds_.exponential * slopes.abs(), [&](Memory memory, Tensor& result) {
    return sparseSoftmaxCrossEntropyGrad(dy.in(memory), logits.in(memory),
                                         HostTensor(labels, memory), -1, 1, kIgnored, result);
  });
}

TEST_P(AlongAxis, LinesHaveTheirEntropyAndDivergence) {
  const Softmaxes p(layout_, logits_.exact);
  const Exacts entropies = -layout_.sums(p.values * p.logs);
  expectAnywhere(entropies, bounds_.exponential * entropies, [&](Memory memory, Tensor& result) {
    return entropy(logits_.in(memory), 1, 1, result);
  });

  // As flat as p, far more peaked, and so peaked that float32 needs the pass in double.
  for (const double reach : {kReach, 3 * kReach, 10 * kReach}) {
    const Input other = input(uniform(layout_.size(), -reach, reach), layout_.dims());
    const Exacts expected =
        layout_.sums(p.values * (p.logs - Softmaxes(layout_, other.exact).logs));
    const double bound = dtype_ == DType::kFloat64 ? 1e-14 : 2e-6;
    expectAnywhere(expected, bound * expected.max(1), [&](Memory memory, Tensor& result) {
      return klDivergence(logits_.in(memory), other.in(memory), 1, 1, result);
    });
  }
}

TEST_P(AlongAxis, LinesHaveTheirSmoothedCrossEntropyAndTheGradientsOfALoss) {
  constexpr double kSmoothing = 0.25;
  const Softmaxes p(layout_, logits_.exact / kTemperature);
  const Input labels = input(uniform(layout_.size(), 0, 1.0 / layout_.length), layout_.dims());
  const Exacts weights = (labels.exact * (1 - kSmoothing)) + (kSmoothing / layout_.length);
  const Exacts losses = -layout_.sums(weights * p.logs);
  expectAnywhere(losses, bounds_.exponential * losses, [&](Memory memory, Tensor& result) {
    return softmaxCrossEntropy(logits_.in(memory), labels.in(memory), 1, kTemperature, kSmoothing,
                               result);
  });

  const Input dy = input(uniform(layout_.lines(), -1, 1), {layout_.lines()});
  const Exacts scale = layout_.spread(dy.exact) / kTemperature;
  const Exacts shares = p.values * layout_.spread(layout_.sums(weights));
  expectAnywhere(scale * (shares - weights), bounds_.exponential * scale.abs() * (shares + weights),
                 [&](Memory memory, Tensor& result) {
                   return softmaxCrossEntropyGrad(dy.in(memory), logits_.in(memory),
                                                  labels.in(memory), 1, kTemperature, kSmoothing,
                                                  result);
                 });
  expectAnywhere(scale * p.values, bounds_.exponential * scale.abs() * p.values,
                 [&](Memory memory, Tensor& result) {
                   return logSumExpGrad(dy.in(memory), logits_.in(memory), 1, kTemperature, result);
                 });
}

TEST(SparseCrossEntropy, NeverCopiesALongIgnoredRow) {
  constexpr int kLength = 600;
  const std::vector<int32_t> labels{-1, 5, 7, -1, -1, 0, -1};
  const int rows = static_cast<int>(labels.size());
  HostTensor logits(std::vector<float>(labels.size() * kLength), {rows, kLength},
                    Memory::kExternal);
  std::vector<int> copiesFrom;
  logits.beforeCopyIn = [&](int first) { copiesFrom.push_back(first / kLength); };
  HostTensor losses;
  ASSERT_OK(sparseSoftmaxCrossEntropy(logits, HostTensor(labels), -1, 1, -1, losses));
  EXPECT_EQ(copiesFrom, (std::vector{1, 5}));
  const float loss = losses.values<float>()[1];
  EXPECT_FLOAT_EQ(loss, std::log(float{kLength}));
  EXPECT_EQ(losses.values<float>(), (std::vector<float>{0, loss, loss, 0, 0, loss, 0}));
}

TEST(LogSoftmaxAt, HasTheBitsOfLogSoftmax) {
  for (const auto& [rows, length] : {std::pair{131, 3}, {70, 33}, {2, 8193}, {1, 40001}}) {
    for (const float temperature : {1.0F, 0.7F, 3.0F}) {
      const Operand logits(uniform(rows * length, -kReach, kReach), DType::kFloat32,
                           {rows, length});
      HostTensor expected;
      ASSERT_OK(logSoftmax(logits, 1, temperature, expected));
      const std::vector<float> values = logits.values<float>();
      std::vector<float> picked = values;
      logSoftmaxAt<float>(values.data(), rows, length, temperature, nullptr, picked.data(), length);
      EXPECT_TRUE(picked == expected.values<float>()) << length << " at " << temperature;
    }
  }
}

}  // namespace
}  // namespace lanewise::test
