#include "lanewise/summary.h"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <cmath>
#include <cstddef>
#include <cstdint>
#include <format>
#include <numeric>
#include <string>
#include <string_view>
#include <vector>

#include "base/scratch.h"
#include "lanewise/records.h"
#include "lanewise/short_scalar.h"
#include "ops/summary/crc32c.h"
#include "ops/summary/histogram.h"
#include "ops/summary/is_summary.h"
#include "test_host.h"

namespace lanewise::test {
namespace {

using Octets = std::vector<uint8_t>;
using testing::ElementsAreArray;
using testing::HasSubstr;

Octets octetsOf(std::string_view text) { return {text.begin(), text.end()}; }
Bytes bytesOf(const Octets& octets) { return std::as_bytes(std::span(octets)); }
Bytes bytesOf(const HostTensor& tensor) { return {tensor.elements(), tensor.bytes()}; }

std::string hex(Bytes bytes) {
  std::string text;
  for (const std::byte byte : bytes) text += std::format("{:02x}", static_cast<int>(byte));
  return text;
}

// The bytes that are spelled out below are TensorFlow's.

TEST(ScalarSummary, SplitsItsTextByUtf16Lengths) {
  for (const Memory memory : kMemories) {
    HostTensor result;
    ASSERT_EQ(scalarSummary(HostTensor(octetsOf("a é  📉"), memory),
                            HostTensor(std::vector<int32_t>{1, 1, 0, 2}, memory),
                            HostTensor(std::vector<double>{0, 1.5, 0, 1}, memory), result),
              Status::kOk);
    EXPECT_EQ(hex(bytesOf(result)),
              "0a080a01611500000000"
              "0a090a02c3a9150000c03f"
              "0a051500000000"
              "0a0b0a04f09f9389150000803f");
  }
}

TEST(ScalarSummary, RefusesValuesOfAnotherShape) {
  const HostTensor text(octetsOf("a b"));
  const HostTensor values(std::vector<float>{1, 2, 3});
  HostTensor result;
  EXPECT_EQ(scalarSummary(text, HostTensor(std::vector<int32_t>{1, 1}), values, result),
            Status::kRangeError);
  EXPECT_EQ(scalarSummary(text, HostTensor(std::vector<int32_t>{3}), values, result),
            Status::kRangeError);
}

TEST(ShortScalar, GivesTheGeneralBytesForEverySizeOfTag) {
  ShortScalar scalar{};
  scalar.tag.fill(std::byte{'x'});
  const auto message = [&](int size) { return hex(Bytes(scalar.message).first(size)); };
  for (int size = 0; size <= static_cast<int>(scalar.tag.size()); ++size) {
    HostTensor summary;
    HostTensor record;
    ASSERT_EQ(scalarSummary(HostTensor(Octets(size, 'x')), HostTensor(std::vector<int32_t>{size}),
                            HostTensor(std::vector{2.F}), summary),
              Status::kOk);
    ASSERT_EQ(summaryRecord(1.5, -1, summary, record), Status::kOk);
    EXPECT_EQ(message(scalar.summary(size, 2)), hex(bytesOf(summary)));
    EXPECT_EQ(message(scalar.record(size, 2, 1.5, -1)), hex(bytesOf(record)));
  }
}

TEST(Records, AreFramedAndChecksummed) {
  HostTensor version;
  HostTensor restart;
  ASSERT_EQ(versionRecord(1.5, version), Status::kOk);
  ASSERT_EQ(restartRecord(1.5, 300, restart), Status::kOk);
  EXPECT_EQ(hex(bytesOf(version)),
            "1800000000000000a37f4b2209000000000000f83f1a0d627261696e2e4576656e743a322a28646c");
  EXPECT_EQ(hex(bytesOf(restart)),
            "100000000000000095fbfe1809000000000000f83f10ac023a020801713b788a");
}

TEST(Crc32c, GivesTheKnownAnswers) {
  Octets rising(32);
  std::iota(rising.begin(), rising.end(), 0);
  EXPECT_EQ(crc32c({}), 0U);
  EXPECT_EQ(crc32c(asBytes("123456789")), 0xe3069283U);
  // RFC 3720, appendix B.4.
  EXPECT_EQ(crc32c(bytesOf(Octets(32, 0))), 0x8a9136aaU);
  EXPECT_EQ(crc32c(bytesOf(Octets(32, 0xff))), 0x62a8ab43U);
  EXPECT_EQ(crc32c(bytesOf(rising)), 0x46dd794eU);
}

TEST(IsSummary, RefusesEveryTruncationAndBrokenFields) {
  const HostTensor tag(octetsOf("weights"));
  HostTensor summary;
  ASSERT_EQ(histogramSummary(tag, tag, HostTensor(std::vector{1.0, 2.0}), 30, summary),
            Status::kOk);
  const Octets whole = summary.values<uint8_t>();
  EXPECT_TRUE(isSummary(bytesOf(whole)));
  for (auto end = whole.begin() + 1; end != whole.end(); ++end) {
    EXPECT_FALSE(isSummary(bytesOf(Octets(whole.begin(), end))));
  }
  EXPECT_FALSE(isSummary(bytesOf(Octets{0x12, 0})));           // not a Value
  EXPECT_FALSE(isSummary(bytesOf(Octets{0x0a, 2, 0x15, 0})));  // a quarter of a float
  EXPECT_FALSE(isSummary(bytesOf(Octets{0x0a, 1, 0x0f})));     // no such wire type
  EXPECT_FALSE(isSummary(bytesOf(Octets(20, 0xff))));          // an endless varint
}

// The integers below `size`, in a scattered order, with ten to a bucket.
template <class T>
void expectTenToABucket(int buckets, Memory memory) {
  const int size = 10 * buckets + 1;
  std::vector<T> values(size);
  for (int i = 0; i < size; ++i) values[i] = static_cast<T>(int64_t{i} * 10 % size);
  std::vector<double> counts(buckets, 10);
  counts.back() = 11;

  Scratch scratch;
  Histogram histogram;
  ASSERT_EQ(measureHistogram(HostTensor(values, memory), buckets, scratch, histogram), Status::kOk);
  EXPECT_THAT(histogram.counts, ElementsAreArray(counts));
  for (int i = 0; i < buckets; ++i) EXPECT_EQ(histogram.limits[i], 10 * (i + 1));
  const double last = size - 1;
  EXPECT_EQ(histogram.moments.sum, last * size / 2);
  EXPECT_EQ(histogram.moments.sumOfSquares, last * size * ((2 * last) + 1) / 6);
}

TEST(Histogram, CountsEveryValueOnAnyThreads) {
  for (const int threads : {1, 3}) {
    const Threads pool(threads);
    for (const Memory memory : kMemories) {
      for (const int buckets : {1, 2, 30, kMaxBuckets}) {
        expectTenToABucket<float>(buckets, memory);
        expectTenToABucket<double>(buckets, memory);
        expectTenToABucket<int32_t>(buckets, memory);
      }
    }
  }
}

TEST(Histogram, StaysInItsCountersIfValuesChangeBetweenItsPasses) {
  const std::vector<double> values{-1e300, 1e300, NAN, -INFINITY, -1, 7};
  std::vector<uint32_t> counters(3 * kCountersPerBucket);
  countIntoBuckets(values.data(), 6, Buckets({.min = 0, .max = 1}, 3), counters.data());
  EXPECT_EQ(std::reduce(counters.begin(), counters.end()), values.size());
}

TEST(Histogram, LeavesOutWhatIsNotFinite) {
  std::vector<float> values(40'000, NAN);
  values[300] = 1;
  values[301] = -INFINITY;
  values.back() = 5;
  for (const Memory memory : kMemories) {
    Scratch scratch;
    Histogram histogram;
    ASSERT_EQ(measureHistogram(HostTensor(values, memory), 2, scratch, histogram), Status::kOk);
    EXPECT_EQ(histogram.size, 2);
    EXPECT_THAT(histogram.limits, ElementsAreArray({3, 5}));
    EXPECT_THAT(histogram.counts, ElementsAreArray({1, 1}));
  }
}

TEST(HParamsSummary, HasRoomForManyEntriesAndRefusesUnequalLists) {
  constexpr int kCount = 500'000;  // more than the scratch arena holds
  const HostTensor text(Octets((2 * kCount) - 1, ' '));
  const HostTensor lengths{std::vector<int32_t>(2 * kCount)};
  const HostTensor kinds{Octets(kCount)};
  HostTensor summary;
  ASSERT_EQ(
      hparamsSummary(text, lengths, kinds, HostTensor(std::vector<double>(kCount)), 1, summary),
      Status::kOk);
  EXPECT_TRUE(isSummary(bytesOf(summary)));
  EXPECT_EQ(hparamsSummary(text, lengths, kinds, HostTensor(std::vector<double>(1)), 1, summary),
            Status::kRangeError);
}

TEST(HistogramSummary, RefusesBucketsPastTheLimit) {
  const HostTensor tag(octetsOf("weights"));
  const HostTensor values(std::vector<float>{1, 2});
  HostTensor result;
  EXPECT_EQ(histogramSummary(tag, tag, values, kMaxBuckets + 1, result), Status::kRangeError);
  EXPECT_THAT(lastError(), HasSubstr("buckets"));
}

}  // namespace
}  // namespace lanewise::test
