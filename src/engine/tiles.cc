#include "engine/tiles.h"

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdlib>
#include <cstring>

#include "base/arithmetic.h"
#include "lanewise/host.h"
#include "threads/parallel.h"
#include "threads/pool.h"

namespace lanewise {
namespace {

// The host copies several times faster between addresses that are equal modulo this.
constexpr int kSkewPeriod = 8;
constexpr double kCopyNanosPerByte = 0.03;

std::byte* const stagingArea =
    static_cast<std::byte*>(std::aligned_alloc(kCacheLine, kStagingBytes));

using Windows = std::array<Window, kMaxPorts>;

bool isStaged(const Tensor* port) { return port && !port->isResident(); }

std::byte* addressOf(const Tensor& tensor, int element) {
  return tensor.data + (static_cast<ptrdiff_t>(element) * sizeOf(tensor.dtype));
}

Region regionOf(const TileJob& job, int tile, int port) {
  return job.locate ? job.locate(tile, port) : Region{.count = job.ports[port]->size()};
}

// Pads staged rows so that each has the skew of its source.
int stagedStride(const Region& region) {
  return region.count + ((region.stride - region.count) & (kSkewPeriod - 1));
}

// Lays out a job's slots in the staging area, each a workspace and then the staged regions.
class Staging {
 public:
  explicit Staging(const TileJob& job)
      : job_(job),
        ports_(static_cast<int>(job.ports.size())),
        slotBytes_(roundUp<size_t>(job.workspaceBytes, kCacheLine)) {
    for (int port = 0; port < ports_; ++port) {
      if (!isStaged(job.ports[port])) continue;
      const Region largest = regionOf(job, 0, port);
      const size_t bytes = static_cast<size_t>(largest.count + kSkewPeriod) * largest.rows *
                           sizeOf(job.ports[port]->dtype);
      offsets_[port] = slotBytes_;
      slotBytes_ += roundUp<size_t>(bytes, kCacheLine);
      stagedBytes_ += bytes;
    }
  }

  bool copies() const { return stagedBytes_ > 0; }
  double copyNanos() const {
    return kCopyNanosPerByte * job_.tiles * static_cast<double>(stagedBytes_);
  }
  int slotsThatFit() const {
    return static_cast<int>(kStagingBytes / std::max<size_t>(slotBytes_, 1));
  }

  class Placement;

 private:
  const TileJob& job_;
  int ports_;
  size_t slotBytes_;
  size_t stagedBytes_ = 0;
  std::array<size_t, kMaxPorts> offsets_;
};

// One tile in one slot.
class Staging::Placement {
 public:
  Placement(const Staging& staging, int tile, int slot)
      : job_(staging.job_),
        tile_{tile, windows_.data(), stagingArea + (slot * staging.slotBytes_)} {
    for (int port = 0; port < staging.ports_; ++port) {
      const Tensor* tensor = job_.ports[port];
      if (!tensor) continue;
      const Region region = regionOf(job_, tile, port);
      sources_[port] = {region.first, region.stride};
      Window& window = windows_[port];
      window = {nullptr, region.count, region.rows, region.stride};
      if (tensor->isResident()) {
        window.data = addressOf(*tensor, region.first);
      } else {
        const size_t source =
            tensor->skew + (static_cast<size_t>(region.first) * sizeOf(tensor->dtype));
        window.data = tile_.workspace + staging.offsets_[port] + (source % kSkewPeriod);
        window.stride = stagedStride(region);
      }
    }
  }

  void load() const {
    for (int port = 0; port < job_.inputs; ++port) {
      forEachStagedRow(port, [](const Tensor& tensor, int first, int count, std::byte* row) {
        host::copyIn(tensor, first, count, row);
      });
    }
  }

  void compute() const { job_.compute(tile_); }

  void store() const {
    if (job_.commit) job_.commit(tile_);
    for (int port = job_.inputs; port < static_cast<int>(job_.ports.size()); ++port) {
      forEachStagedRow(port, [](const Tensor& tensor, int first, int count, std::byte* row) {
        host::copyOut(row, tensor, first, count);
      });
    }
  }

 private:
  template <class Copy>
  void forEachStagedRow(int port, Copy copy) const {
    const Tensor* tensor = job_.ports[port];
    if (!isStaged(tensor)) return;
    const Window& window = windows_[port];
    const ptrdiff_t rowBytes = static_cast<ptrdiff_t>(window.stride) * sizeOf(tensor->dtype);
    for (int row = 0; row < window.rows; ++row) {
      copy(*tensor, sources_[port].first + (row * sources_[port].stride), window.count,
           window.data + (row * rowBytes));
    }
  }

  struct Source {
    int first;
    int stride;
  };

  const TileJob& job_;
  Windows windows_;
  std::array<Source, kMaxPorts> sources_;
  Tile tile_;
};

int threadsFor(const TileJob& job, const Staging& staging) {
  if (job.tiles == 1) return 1;
  const int threads =
      std::min({lanewise::threadsFor(job.nanos), job.tiles, staging.slotsThatFit()});
  if (!staging.copies()) return threads;
  // Only the caller can copy, which keeps just so many workers busy. And a tile that costs less to
  // compute than to copy costs more than that to move to another core's cache.
  const double computePerCopy = job.nanos / staging.copyNanos();
  return computePerCopy < 1 ? 1 : static_cast<int>(std::min<double>(threads, 2 + computePerCopy));
}

}  // namespace

void runTiles(const TileJob& job) {
  if (job.tiles == 0) return;
  using Placement = Staging::Placement;
  const Staging staging(job);
  const int threads = threadsFor(job, staging);

  if (threads == 1) {
    for (int tile = 0; tile < job.tiles; ++tile) {
      const Placement placement(staging, tile, 0);
      placement.load();
      placement.compute();
      placement.store();
    }
    return;
  }

  const auto compute = [&](int tile, int slot) { Placement(staging, tile, slot).compute(); };
  if (!staging.copies() && !job.commit) return parallelFor(job.tiles, threads, compute);

  // Enough slots for each thread to have a tile under way, one waiting and one finished.
  const int slots = std::min({3 * threads, staging.slotsThatFit(), kMaxPipelineSlots});
  pipeline(
      job.tiles, threads, slots, [&](int tile, int slot) { Placement(staging, tile, slot).load(); },
      compute, [&](int tile, int slot) { Placement(staging, tile, slot).store(); });
}

void readElements(const Tensor& from, int first, int count, void* to) {
  if (!from.isResident()) return host::copyIn(from, first, count, to);
  std::memcpy(to, addressOf(from, first), static_cast<size_t>(count) * sizeOf(from.dtype));
}

void writeElements(const void* from, const Tensor& to, int first, int count) {
  if (!to.isResident()) return host::copyOut(from, to, first, count);
  std::memcpy(addressOf(to, first), from, static_cast<size_t>(count) * sizeOf(to.dtype));
}

}  // namespace lanewise
