#include "engine/tiles.h"

#include <algorithm>
#include <array>
#include <cassert>
#include <cstddef>
#include <cstdlib>

#include "base/arithmetic.h"
#include "base/not_nested.h"
#include "threads/budget.h"
#include "threads/parallel.h"

namespace lanewise {
namespace {

constexpr double kCopyNanosPerByte = 0.03;

std::byte* const stagingArea =
    static_cast<std::byte*>(std::aligned_alloc(kCacheLine, kStagingBytes));

bool isStaged(const Tensor* port) { return port && !port->isResident(); }

Region regionOf(const TileJob& job, int tile, int port) {
  return job.locate ? job.locate(tile, port) : Region{.count = job.ports[port]->size()};
}

// An input whose staged copy can take the result's place too, or -1. That halves the lines that
// pass between cores.
int inputToOverwrite(const TileJob& job, int port) {
  if (!job.mayOverwriteInput || port < job.inputs) return -1;
  const Tensor& result = *job.ports[port];
  for (int input = 0; input < job.inputs; ++input) {
    const Tensor* tensor = job.ports[input];
    if (isStaged(tensor) && tensor->dtype == result.dtype && tensor->size() == result.size() &&
        tensor->skew == result.skew && !tensor->view)
      return input;
  }
  return -1;
}

// How the staging area is cut into slots. Each has a workspace, and then room for each staged port.
struct SlotLayout {
  explicit SlotLayout(const TileJob& job) : bytes(roundUp<size_t>(job.workspaceBytes, kCacheLine)) {
    for (size_t port = 0; port < job.ports.size(); ++port) {
      if (!isStaged(job.ports[port])) continue;
      const size_t room = stagedBytes(*job.ports[port], regionOf(job, 0, port));
      if (!job.ports[port]->isReachable()) copiedBytes += room;
      if (const int input = inputToOverwrite(job, port); input >= 0) {
        offsets[port] = offsets[input];
        continue;
      }
      offsets[port] = bytes;
      bytes += roundUp<size_t>(room, kCacheLine);
    }
    assert(bytes <= kStagingBytes);
  }

  int slotsThatFit() const { return static_cast<int>(kStagingBytes / std::max<size_t>(bytes, 1)); }

  size_t bytes;
  size_t copiedBytes = 0;  // by the host
  std::array<size_t, kMaxPorts> offsets;
};

// One tile in one slot, and the three steps that it goes through.
class PlacedTile {
 public:
  PlacedTile(const TileJob& job, const SlotLayout& layout, int index, int slot)
      : job_(job), tile_{index, windows_.data(), stagingArea + (slot * layout.bytes)} {
    for (size_t port = 0; port < job.ports.size(); ++port) {
      const Tensor* tensor = job.ports[port];
      if (!tensor) continue;
      const Region region = regionOf(job, index, port);
      starts_[port] = {region.first, region.stride};
      windows_[port] = isInPlace(*tensor, region)
                           ? residentWindow(*tensor, region)
                           : stagedWindow(*tensor, region, tile_.workspace + layout.offsets[port]);
    }
  }

  void load() const {
    for (int port = 0; port < job_.inputs; ++port) {
      const Tensor* tensor = job_.ports[port];
      if (tensor && !isInPlace(*tensor, regionAt(port)))
        readRegion(*tensor, regionAt(port), windows_[port]);
    }
  }

  void compute() const { job_.compute(tile_); }

  void store() const {
    if (job_.commit) job_.commit(tile_);
    for (size_t port = job_.inputs; port < job_.ports.size(); ++port) {
      if (isStaged(job_.ports[port]))
        writeRegion(windows_[port], *job_.ports[port], regionAt(port));
    }
  }

 private:
  // Not an array of Regions, whose default values would be written for every tile.
  struct Start {
    int first;
    int stride;
  };

  Region regionAt(size_t port) const {
    return {starts_[port].first, windows_[port].count, windows_[port].rows, starts_[port].stride};
  }

  const TileJob& job_;
  std::array<Window, kMaxPorts> windows_;
  std::array<Start, kMaxPorts> starts_;
  Tile tile_;
};

// Runs a job of one tile that needs no staging, which is most small calls. False for any other.
bool runInPlace(const TileJob& job) {
  if (job.tiles != 1) return false;
  assert(job.workspaceBytes <= kStagingBytes);
  std::array<Window, kMaxPorts> windows;
  for (size_t port = 0; port < job.ports.size(); ++port) {
    const Tensor* tensor = job.ports[port];
    if (isStaged(tensor)) return false;
    if (tensor) windows[port] = residentWindow(*tensor, regionOf(job, 0, port));
  }
  const Tile tile{0, windows.data(), stagingArea};
  job.compute(tile);
  if (job.commit) job.commit(tile);
  return true;
}

int threadsFor(const TileJob& job, const SlotLayout& layout) {
  if (job.tiles == 1) return 1;
  int useful = std::min(job.tiles, layout.slotsThatFit());
  if (layout.copiedBytes > 0) {
    // Only the caller can copy, which keeps just so many workers busy. And a tile that costs less
    // to compute than to copy costs more than that to move to another core's cache.
    const double computePerCopy =
        job.nanos / (kCopyNanosPerByte * job.tiles * static_cast<double>(layout.copiedBytes));
    if (computePerCopy < 1) return 1;
    useful = static_cast<int>(std::min<double>(useful, 2 + computePerCopy));
  }
  return std::min(lanewise::threadsFor(job.nanos), useful);
}

}  // namespace

void runTiles(const TileJob& job) {
  if (job.tiles == 0) return;
  [[maybe_unused]] const NotNested<TileJob> ownsStagingArea;
  if (runInPlace(job)) return;
  const SlotLayout layout(job);
  const int threads = threadsFor(job, layout);

  if (threads == 1 || (layout.copiedBytes == 0 && !job.commit)) {
    return parallelFor(job.tiles, threads, [&](int index, int slot) {
      const PlacedTile tile(job, layout, index, slot);
      tile.load();
      tile.compute();
      tile.store();
    });
  }

  const auto load = [&](int index, int slot) { PlacedTile(job, layout, index, slot).load(); };
  const auto compute = [&](int index, int slot) { PlacedTile(job, layout, index, slot).compute(); };
  const auto store = [&](int index, int slot) { PlacedTile(job, layout, index, slot).store(); };
  // Enough slots for each thread to have a tile under way, one waiting and one finished.
  const int slots = std::min({3 * threads, layout.slotsThatFit(), kMaxPipelineSlots});
  pipeline(job.tiles, threads, slots, load, compute, store);
}

}  // namespace lanewise
