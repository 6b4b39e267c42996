#include "test_host.h"

#include <gtest/gtest.h>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <map>
#include <memory>
#include <thread>

#include "lanewise/host.h"
#include "lanewise/threads.h"

namespace lanewise::test {
namespace {

const std::thread::id kCallingThread = std::this_thread::get_id();

std::map<int, HostTensor*> tensorsByHandle;
int lastHandle = 0;

// The address of a range of external elements.
std::byte* locate(const Tensor& tensor, int64_t first, int count) {
  EXPECT_EQ(std::this_thread::get_id(), kCallingThread);
  EXPECT_FALSE(tensor.isResident());
  const HostTensor& owner = *tensorsByHandle.at(tensor.handle);
  const size_t elementBytes = sizeOf(tensor.dtype);
  EXPECT_TRUE(first >= 0 && count >= 0 && (first + count) * elementBytes <= owner.bytes());
  return owner.elements() + (first * elementBytes);
}

void awaitWorkers(int count) {
  while (runningWorkers() != count) std::this_thread::yield();
}

}  // namespace

Shape shapeOf(const Dims& dims) {
  Shape shape{};
  shape.rank = static_cast<int>(dims.size());
  std::ranges::copy(dims, shape.extents.begin());
  EXPECT_TRUE(shape.countElements());
  return shape;
}

HostTensor::HostTensor() : Tensor{} {
  handle = ++lastHandle;
  tensorsByHandle[handle] = this;
}

HostTensor::HostTensor(DType dtype, const Dims& dims, Memory memory, int skew) : HostTensor() {
  this->dtype = dtype;
  origin = Origin::kTyped;
  shape = shapeOf(dims);
  allocate();
  if (memory == Memory::kResident) {
    data = elements();
  } else {
    this->skew = skew;
  }
}

HostTensor::~HostTensor() { tensorsByHandle.erase(handle); }

void HostTensor::allocate() {
  bytes_ = static_cast<size_t>(size()) * sizeOf(dtype);
  elements_ = std::make_unique_for_overwrite<std::byte[]>(bytes_);
  std::memset(elements(), 0xff, bytes_);
}

void HostTensor::assign(const void* from, size_t bytes) {
  ASSERT_EQ(bytes, bytes_) << "the values do not fill the shape";
  if (bytes > 0) std::memcpy(elements(), from, bytes);
}

Threads::Threads(int threads) {
  for (int worker = 1; worker < threads; ++worker) EXPECT_TRUE(startWorker());
  awaitWorkers(threads - 1);
}

Threads::~Threads() {
  stopWorkers();
  awaitWorkers(0);
}

}  // namespace lanewise::test

namespace lanewise::host {

void copyIn(const Tensor& from, int64_t first, int count, void* to) {
  if (const auto& hook = test::tensorsByHandle.at(from.handle)->beforeCopyIn)
    hook(static_cast<int>(first));
  std::memcpy(to, test::locate(from, first, count), count * sizeOf(from.dtype));
}

void copyOut(const void* from, const Tensor& to, int first, int count) {
  std::memcpy(test::locate(to, first, count), from, count * sizeOf(to.dtype));
}

void gatherIn(const Tensor& from, const Grid& grid, void* to) {
  auto* next = static_cast<std::byte*>(to);
  for (int row = 0; row < grid.rows; ++row) {
    for (int i = 0; i < grid.count; ++i) {
      const int64_t place = grid.first + (row * grid.rowStep) + (i * grid.step);
      next = std::copy_n(test::locate(from, place, 1), sizeOf(from.dtype), next);
    }
  }
}

bool create(Tensor& result) {
  test::tensorsByHandle.at(result.handle)->allocate();
  return true;
}

}  // namespace lanewise::host
