#include "engine/map.h"

#include <algorithm>
#include <array>
#include <cassert>
#include <cstddef>
#include <memory>
#include <utility>

#include "base/arithmetic.h"
#include "base/scratch.h"
#include "engine/broadcast.h"
#include "simd/convert.h"
#include "simd/repeat.h"

namespace lanewise {
namespace {

class Mapper {
 public:
  explicit Mapper(const MapJob& job)
      : job_(job),
        ports_(static_cast<int>(job.ports.size())),
        elementBytes_(sizeOf(job.computeType)),
        bufferBytes_(roundUp((std::min(job.shape.size, tileSize()) * elementBytes_) + kRepeatSlack,
                             kCacheLine)) {}

  Status run() {
    if (job_.shape.size == 1) {
      runOnScalars();
      return Status::kOk;
    }
    Scratch scratch;
    bool anySummed = false;
    for (int port = job_.inputs; port < ports_; ++port) {
      if (!isBroadcast(port)) continue;
      anySummed = true;
      LANEWISE_TRY(scratch.take(sizeAt(port), totals_[port]));
      std::uninitialized_default_construct_n(totals_[port], sizeAt(port));
    }
    if (job_.shape.size > 0) runKernel(anySummed);
    for (int port = job_.inputs; port < ports_; ++port) {
      if (isBroadcast(port)) writeTotals(port);
    }
    return Status::kOk;
  }

 private:
  int tileSize() const { return kMapTileBytes / elementBytes_; }
  int sizeAt(int port) const { return job_.ports[port]->size(); }
  DType typeAt(int port) const { return job_.ports[port]->dtype; }
  bool isBroadcast(int port) const { return sizeAt(port) != job_.shape.size; }
  bool isDirect(int port) const {
    return !isBroadcast(port) && typeAt(port) == job_.computeType && !converterAt(port);
  }

  const Converter* converterAt(int port) const {
    const int index = port - job_.inputs + static_cast<int>(job_.converters.size());
    return port < job_.inputs && index >= 0 ? &job_.converters[index] : nullptr;
  }

  void convertInput(int port, const void* from, void* to, int count) const {
    if (const Converter* converter = converterAt(port)) {
      return (*converter)(typeAt(port), from, to, count);
    }
    convert(typeAt(port), from, job_.computeType, to, count);
  }

  // Scalar parameters are the usual case, and tiling them would be most of a small call.
  void runOnScalars() const {
    using Element = std::array<double, 2>;  // holds any dtype
    std::array<Element, kMaxPorts> values;
    Element stored;
    MapTile tile;
    tile.first = 0;
    tile.count = 1;
    for (int port = 0; port < ports_; ++port) {
      tile.ports[port] = &values[port];
      if (port >= job_.inputs) continue;
      const Tensor& input = *job_.ports[port];
      if (!input.isResident()) readElements(input, 0, 1, &stored);
      convertInput(port, input.isResident() ? static_cast<void*>(input.data) : &stored,
                   &values[port], 1);
    }
    job_.kernel(tile);
    for (int port = job_.inputs; port < ports_; ++port) {
      convert(job_.computeType, &values[port], typeAt(port), &stored, 1);
      writeElements(&stored, *job_.ports[port], 0, 1);
    }
  }

  // The workspace has a buffer for each port, and a spare one.
  std::byte* buffer(const Tile& tile, int port) const {
    return tile.workspace + (static_cast<ptrdiff_t>(port) * bufferBytes_);
  }

  void runKernel(bool anySummed) const {
    const BroadcastTiling tiling(job_.shape, job_.ports, tileSize());
    // Summed results are written at the end, not tile by tile.
    std::array<const Tensor*, kMaxPorts> streamed;
    for (int port = 0; port < ports_; ++port) {
      streamed[port] = port >= job_.inputs && isBroadcast(port) ? nullptr : job_.ports[port];
    }
    const auto locate = [&](int tile, int port) { return tiling.operandRegion(tile, port); };
    const auto commit = [&](const Tile& tile) { addToTotals(tiling, tile); };
    runTiles({
        .ports = {streamed.data(), job_.ports.size()},
        .inputs = job_.inputs,
        .tiles = tiling.tiles(),
        .nanos = job_.nanosPerElement * job_.shape.size,
        .workspaceBytes = static_cast<size_t>(ports_ + 1) * bufferBytes_,
        .locate = tiling.tiles() > 1 ? locate : decltype(TileJob::locate)(),
        .compute = [&](const Tile& tile) { compute(tiling, tile); },
        .commit = anySummed ? commit : decltype(TileJob::commit)(),
        .mayOverwriteInput = ports_ == job_.inputs + 1,
    });
  }

  void compute(const BroadcastTiling& tiling, const Tile& tile) const {
    const Region whole = tiling.wholeRegion(tile.index);
    MapTile elements;
    elements.first = whole.first;
    elements.count = whole.count;
    for (int port = 0; port < ports_; ++port) {
      elements.ports[port] = isDirect(port) ? tile.windows[port].data : buffer(tile, port);
      if (port < job_.inputs && !isDirect(port)) expand(tiling, tile, port, whole.count);
    }

    job_.kernel(elements);

    for (int port = job_.inputs; port < ports_; ++port) {
      if (isBroadcast(port)) {
        tiling.forEachReduction(port, whole.count, [&](const Repeat& along) {
          sumRepeats(job_.computeType, along, buffer(tile, port));
        });
      } else if (!isDirect(port)) {
        convert(job_.computeType, buffer(tile, port), typeAt(port), tile.windows[port].data,
                whole.count);
      }
    }
  }

  // Fills an input's buffer, going back and forth between that and the spare one.
  void expand(const BroadcastTiling& tiling, const Tile& tile, int port, int tileSize) const {
    const Window& window = tile.windows[port];
    std::byte* from = buffer(tile, port);
    std::byte* to = buffer(tile, ports_);
    tiling.forEachExpansion(port, tileSize, window.count,
                            [&](const Repeat&) { std::swap(from, to); });

    convertInput(port, window.data, from, window.count);
    if (job_.prepareLastInput && port == job_.inputs - 1) job_.prepareLastInput(from, window.count);
    tiling.forEachExpansion(port, tileSize, window.count, [&](const Repeat& along) {
      repeat(elementBytes_, along, from, to);
      std::swap(from, to);
    });
  }

  void addToTotals(const BroadcastTiling& tiling, const Tile& tile) const {
    for (int port = job_.inputs; port < ports_; ++port) {
      if (!isBroadcast(port)) continue;
      const Region region = tiling.operandRegion(tile.index, port);
      withComputeType(job_.computeType, [&]<class T>() {
        const T* sums = reinterpret_cast<const T*>(buffer(tile, port));
        for (int i = 0; i < region.count; ++i) totals_[port][region.first + i].add(sums[i]);
      });
    }
  }

  void writeTotals(int port) const {
    constexpr int kRunSize = 1024;
    for (int index = 0; index < ceilDiv(sizeAt(port), kRunSize); ++index) {
      const Region run = runOf(index, kRunSize, sizeAt(port));
      std::array<double, kRunSize> sums;
      std::array<double, kRunSize> converted;
      for (int i = 0; i < run.count; ++i) sums[i] = totals_[port][run.first + i].value();
      convert(DType::kFloat64, sums.data(), typeAt(port), converted.data(), run.count);
      writeElements(converted.data(), *job_.ports[port], run.first, run.count);
    }
  }

  const MapJob& job_;
  int ports_;
  int elementBytes_;
  int bufferBytes_;
  std::array<CompensatedSum*, kMaxPorts> totals_;
};

// Runs a job of one tile whose tensors need no copy, which is most small calls. False for any
// other.
bool runAsItLies(const MapJob& job) {
  const int size = job.shape.size;
  if (size == 0 || size > kMapTileBytes / sizeOf(job.computeType) || !job.converters.empty())
    return false;
  MapTile tile;
  tile.first = 0;
  tile.count = size;
  for (size_t port = 0; port < job.ports.size(); ++port) {
    const Tensor& tensor = *job.ports[port];
    if (!tensor.isResident() || tensor.dtype != job.computeType || tensor.size() != size)
      return false;
    tile.ports[port] = tensor.data;
  }
  job.kernel(tile);
  return true;
}

}  // namespace

Status mapElements(const MapJob& job) {
  assert(job.ports.size() <= kMaxPorts);
  if (runAsItLies(job)) return Status::kOk;
  return Mapper(job).run();
}

}  // namespace lanewise
